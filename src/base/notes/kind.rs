//! What a reason or a warning can be about.

use serde::Serialize;

/// What a [`Note`](crate::Note) is about. In JSON it is in snake case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NoteKind {
    // Any planner
    /// The search was stopped before it had done all that was asked.
    Stopped,
    /// A setting changes nothing.
    IdleSetting,

    // Any table
    /// A file's encoding was guessed.
    EncodingGuessed,
    /// Some lines, cells, columns or sheets of a file were not used.
    PartLeftOut,
    /// Some rows were read, though they may not belong.
    DoubtfulRows,
    /// Some cells hold a spreadsheet's error, and were taken as blank.
    ErrorCells,
    /// A column was told by what it holds, not by its header.
    ColumnGuessed,
    /// Something in a file, such as a unit or a play's number, may have been taken wrongly.
    DoubtfulReading,

    // Why there is no seating
    /// A fixed seat cannot be used, or two are too near.
    FixedSeat,
    /// The rooms hold fewer than there are students.
    TooManyStudents,
    /// No seat that is open to some students meets their needs.
    NoSuchSeat,
    /// More students need some kind of seat or room than it holds.
    TooFewSuitableSeats,
    /// A group is too large to sit as far apart as it must.
    GroupTooLarge,
    /// Meeting a need leaves too few seats for the rest.
    NeedCrowdsOthersOut,
    /// Needs, groups and fixed seats cannot all be met, though no count shows it.
    WishesClash,

    // Warnings about rooms and students
    /// A file of rooms can be taken in several ways, and one was chosen.
    RoomsGuessed,
    /// A room's labels were placed by their position in the line.
    SeatsPlacedByPosition,
    /// Some seat labels look as if a spreadsheet had made dates of them.
    LabelsLikeDates,
    /// The students have no names, or no ids though a column may hold them.
    ColumnMissing,
    /// An apart value keeps nobody apart.
    IdleApartValue,
    /// Some students have no subject, and are taken to share one.
    NoSubject,
    /// Two subjects differ only in their spaces or punctuation.
    SubjectsAlike,
    /// A student was added under a name that is on the roster already.
    NamesakeAdded,

    // Warnings about a seating
    /// A room has fewer spare seats than were asked for.
    TooFewSpareSeats,
    /// Students who must sit apart have chairs with no position.
    ApartOnMovableChairs,
    /// Subjects are mixed on chairs that have no position, and so no neighbours.
    MixOnMovableChairs,
    /// A plan with fewer moves may exist.
    MovesNotProved,
    /// A plan with fewer repeated seats and neighbours may exist.
    RepeatsNotProved,
    /// A plan in fewer rooms may exist.
    RoomsNotProved,

    // Warnings about a seating that is kept or avoided
    /// The earlier plan gives some students no seat.
    NoEarlierSeat,
    /// The earlier plan has seats that the rooms lack.
    EarlierSeatGone,
    /// Some students keep their chairs under other labels.
    SeatsRenumbered,
    /// The earlier plan was a table, which holds no needs.
    NeedsNotKept,
    /// A plan that was kept as a table has several subjects, which are not mixed now.
    SubjectsNotMixed,
    /// Students who stay keep their versions, though there are more now.
    VersionsKept,
    /// Some students keep their seat but get another version.
    VersionChanged,
    /// A plan to avoid has none of these students.
    NothingToAvoid,
    /// A plan to avoid has rooms or seats that this exam lacks.
    UnknownSeatsToAvoid,

    // Why there is no lineup
    /// No order keeps the pins and the limits on groups.
    RulesClash,
    /// The players cannot cover the positions.
    PositionsNotCovered,
    /// No rotation keeps the rules for the field.
    FieldRulesClash,

    // Warnings about a lineup
    /// The rows are from more than one team or year.
    SeveralTeamsOrYears,
    /// Some counts have no value.
    BlanksTakenAsZero,
    /// A count that has no column was worked out from the others, though they don't settle it.
    CountsAssumed,
    /// Rows with one name were taken for different batters.
    Namesakes,
    /// Rows of several files may have been joined wrongly, or not joined.
    DoubtfulJoin,
    /// Some batters have no numbers, and are taken as average.
    NoNumbers,
    /// A position is not known, or a player has none or prefers one that they cannot play.
    DoubtfulPositions,
    /// A player was put in a second group, and so left the first.
    GroupReplaced,
    /// No limit on a group counts some batters.
    NoLimitCounts,
    /// The listed order breaks a pin or a limit on a group.
    ListedOrderBreaksRules,
    /// A batting order is not proved, and its bound is too far above it to say much.
    LooseBound,
    /// Someone sits two innings running, since the rules leave no other way.
    SitsTwiceRunning,
    /// Someone who is there sits for the whole game.
    NeverFields,

    // Attacks
    /// The ball cannot get to the goal.
    NoRoute,
    /// Some players get the ball but never act, or the other way round.
    LooseEnds,
    /// Some positions are off the pitch, too far apart in time or space, or alone.
    OddPositions,
    /// Referees, substitutes or players never in view were left out.
    PlayersLeftOut,
    /// A team has more than eleven players at one moment.
    TooManyPlayers,
    /// The ball or some players are missing for a while.
    TrackingGap,
    /// The play has only one moment.
    SingleMoment,
    /// No defender is near the goal, so a keeper is assumed there.
    KeeperAssumed,

    // Scans
    /// A scan found no attack that starts with a turnover.
    NoTurnover,
    /// Some of a scan's attacks could not be solved or followed, and are not ranked.
    AttacksNotRated,
    // A new kind goes last, so that it does not shift the number of a released one.
}
