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
    // Every planner
    TimeLimit "time-limit",
    Seed "seed",
    Top "top",
    Sheet "sheet",
    Encoding "encoding",
    Column "column",
    // seats
    Rooms "rooms",
    Roster "roster",
    Needs "needs",
    Keep "keep",
    Apart "apart",
    Reserve "reserve",
    Fill "fill",
    Spread "spread",
    Versions "versions",
    Mix "mix",
    DoorList "door-list",
    Title "title",
    Rule "rule",
    Pitch "pitch",
    Front "front",
    Broken "broken",
    Mend "mend",
    Tag "tag",
    FreeRows "free-rows",
    Spare "spare",
    // lineup
    Stats "stats",
    Team "team",
    Year "year",
    Player "player",
    Without "without",
    Batters "batters",
    Innings "innings",
    Running "running",
    Shrink "shrink",
    Pin "pin",
    Group "group",
    Groups "groups",
    InARow "in-a-row",
    RunCap "run-cap",
    HomeRunCap "home-run-cap",
    AsListed "as-listed",
    Quick "quick",
    // attack, which also has a pitch
    Files "files",
    MaxPasses "max-passes",
    OptionsAt "options-at",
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
    Play "play",
    Columns "columns",
    // seats again, since a new setting must not shift the number of an older one
    Order "order",
    Sittings "sittings",
    Add "add",
    Drop "drop",
    Swap "swap",
    Place "place",
    Avoid "avoid",
    Print "print",
    // lineup again, which also has an add
    Roles "roles",
    Positions "positions",
    Choose "choose",
    Wheel "wheel",
    WalkToSecond "walk-to-second",
    AutomaticOut "automatic-out",
    OpenInnings "open-innings",
    Field "field",
    Bench "bench",
    AtLeast "at-least",
    AtMost "at-most",
    OnField "on-field",
    Assign "assign",
    // attack again
    Defenders "defenders",
    Scan "scan",
}

impl Serialize for Setting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.flag())
    }
}
