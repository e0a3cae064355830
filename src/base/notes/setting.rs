//! The settings of the three planners. This is the one table of their flags that the library has.

use serde::{Serialize, Serializer};

macro_rules! settings {
    ($($setting:ident $flag:literal,)+) => {
        /// Something that a user can set: a flag of the command line, a key of a request, a control on the page.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = concat!("`", $flag, "`")] $setting,)+
        }

        impl Setting {
            /// Its flag without the dashes, as in `free-rows`. A request's key has `_` for `-`.
            pub fn flag(self) -> &'static str {
                match self {
                    $(Self::$setting => $flag,)+
                }
            }

            /// The setting that has this flag.
            pub fn of_flag(flag: &str) -> Option<Self> {
                match flag {
                    $($flag => Some(Self::$setting),)+
                    _ => None,
                }
            }
        }
    };
}

settings! {
    // More than one planner
    TimeLimit "time-limit",
    Seed "seed",
    Top "top",
    Sheet "sheet",
    Encoding "encoding",
    Column "column",
    Add "add",
    Pitch "pitch",
    // seats
    Rooms "rooms",
    Roster "roster",
    Needs "needs",
    Keep "keep",
    Apart "apart",
    Reserve "reserve",
    Fill "fill",
    Order "order",
    Sittings "sittings",
    Spread "spread",
    Versions "versions",
    Mix "mix",
    Print "print",
    DoorList "door-list",
    Title "title",
    Drop "drop",
    Swap "swap",
    Place "place",
    Avoid "avoid",
    Rule "rule",
    Front "front",
    Broken "broken",
    Mend "mend",
    Tag "tag",
    FreeRows "free-rows",
    Spare "spare",
    Columns "columns",
    // lineup
    Stats "stats",
    Team "team",
    Year "year",
    Player "player",
    Without "without",
    Batters "batters",
    Roles "roles",
    Positions "positions",
    Choose "choose",
    Innings "innings",
    Running "running",
    Shrink "shrink",
    Pin "pin",
    Group "group",
    Groups "groups",
    InARow "in-a-row",
    Wheel "wheel",
    WalkToSecond "walk-to-second",
    AutomaticOut "automatic-out",
    RunCap "run-cap",
    OpenInnings "open-innings",
    HomeRunCap "home-run-cap",
    Field "field",
    Bench "bench",
    AtLeast "at-least",
    AtMost "at-most",
    OnField "on-field",
    Assign "assign",
    AsListed "as-listed",
    Quick "quick",
    // attack
    Files "files",
    MaxPasses "max-passes",
    Play "play",
    Scan "scan",
    OptionsAt "options-at",
    Defenders "defenders",
    Attack "attack",
    Toward "toward",
    Coords "coords",
    Y "y",
    Fps "fps",
    Squads "squads",
    Period "period",
    From "from",
    To "to",
    Params "params",
    // A new setting goes last, so that it does not shift the number of a released one.
}

impl Serialize for Setting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.flag())
    }
}
