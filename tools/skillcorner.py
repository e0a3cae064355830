"""A match of SkillCorner's open data (MIT) as spells on the ball, by the vendor's own labels of possession."""

import gzip
import itertools
import json
import math
from dataclasses import dataclass
from typing import Any

Point = tuple[float, float]

# Where the vendor names only the team, its nearest player has the ball within this many metres.
AT_FEET = 2.0
# Frames, of which there are ten a second.
LONGEST_BETWEEN_TOUCHES = 20
LONGEST_PASS = 60
STOPPAGE_WITHIN = 30
# A ball that the other team gets within this many metres was lost in the carry. Farther off, it was a pass.
SHORTEST_PASS = 8.0


@dataclass
class Frame:
    period: int
    # The team in possession; None while the ball is dead or the picture is cut.
    team: str | None
    holder: int | None
    # Outfield players, by team and id.
    players: dict[str, dict[int, Point]]


@dataclass
class Spell:
    """One outfield player's time on the ball. Its numbers are those of frames."""

    player: int
    team: str
    first: int
    last: int
    # When the ball was played to them, or else won.
    since: int
    # "lost" in the carry, which includes a stoppage; "passed"; "intercepted"; or "" for anything else.
    end: str = ""


def read_frame(raw: dict[str, Any], teams: dict[int, str], keepers: set[int], ball_id: int) -> Frame:
    players: dict[str, dict[int, Point]] = {"home": {}, "away": {}}
    ball = None
    for seen in raw["data"]:
        who = seen.get("trackable_object")
        team = teams.get(who) or seen.get("group_name", "").removesuffix(" team")
        if who == ball_id:
            ball = (seen["x"], seen["y"])
        elif team in players and who not in keepers:
            players[team][who or -1 - seen["track_id"]] = (seen["x"], seen["y"])

    group = raw["possession"]["group"]
    if group is None:
        return Frame(raw["period"], None, None, players)
    team = group.removesuffix(" team")
    holder = raw["possession"]["trackable_object"]
    if holder not in players[team]:
        near = [(math.dist(at, ball), who) for who, at in players[team].items()] if ball else []
        holder = min(near)[1] if near and min(near)[0] < AT_FEET else None
    return Frame(raw["period"], team, holder, players)


def read_frames(match_path: str, meta_path: str) -> list[Frame]:
    with open(meta_path, encoding="utf-8") as source:
        meta = json.load(source)
    sides = {meta["home_team"]["id"]: "home", meta["away_team"]["id"]: "away"}
    teams = {player["trackable_object"]: sides[player["team_id"]] for player in meta["players"]}
    keepers = {player["trackable_object"] for player in meta["players"] if player["player_role"]["acronym"] == "GK"}
    with gzip.open(match_path) as packed:
        raws = json.load(packed)
    return [read_frame(raw, teams, keepers, meta["ball"]["trackable_object"]) for raw in raws if raw["period"]]


def spells_of(frames: list[Frame]) -> list[Spell]:
    spells: list[Spell] = []
    for number, frame in enumerate(frames):
        if frame.holder is None or frame.team is None:
            continue
        last = spells[-1] if spells else None
        is_same = last and last.player == frame.holder and number - last.last <= LONGEST_BETWEEN_TOUCHES
        if last and is_same and all(between.team == last.team for between in frames[last.last : number]):
            last.last = number
        else:
            spells.append(Spell(frame.holder, frame.team, number, number, number))
    for spell, following in itertools.pairwise(spells):
        spell.end = end_of(spell, following, frames)
        if spell.end == "passed":
            following.since = spell.last
    return spells


def end_of(spell: Spell, following: Spell, frames: list[Frame]) -> str:
    if any(frame.team is None for frame in frames[spell.last : min(spell.last + STOPPAGE_WITHIN, following.first)]):
        return "lost"
    if following.first - spell.last >= LONGEST_PASS:
        return ""
    left = frames[spell.last].players[spell.team][spell.player]
    met = frames[following.first].players[following.team][following.player]
    is_pass = math.dist(left, met) >= SHORTEST_PASS
    if following.team == spell.team:
        return "passed" if is_pass else ""
    return "intercepted" if is_pass else "lost"


def opponents(frame: Frame, spell: Spell) -> dict[int, Point]:
    return frame.players["away" if spell.team == "home" else "home"]
