"""A short invented match, in SkillCorner's format, for kloppy to load. Home attacks to the left in the first half."""

import json
import math

from kloppy import skillcorner

PITCH = (110, 72)
TEAMS = {"home": "Alder Town", "away": "Birch, United"}
# Where each player stands, in a team that attacks to the right. The first keeps goal, but does not wear 1.
FORMATION = [(-50, 0), (-30, -22), (-33, 8), (-33, -8), (-29, 23), (-13, 3), (-7, -19), (-9, 15), (26, 1), (5, 7)]
# The second at which the ball leaves for each player. Nobody has it while a pass to the other team is on its way.
PASSES = [(-9, "home", 5), (4, "home", 7), (8, "away", 9), (13, "away", 8), (19, "home", 5), (24, "home", 9)]
FLIGHT = 0.8
SECONDS = 32
BALL = 99


def player_id(ground, number):
    return {"home": 100, "away": 200}[ground] + number


def load(coordinates="skillcorner", **options):
    return skillcorner.load(*files(), coordinates=coordinates, **options)


def files():
    frames = [frame(period, tick) for period in (1, 2) for tick in range(10 * SECONDS)]
    return [json.dumps(content).encode() for content in (metadata(), frames)]


def metadata():
    players = [
        {
            "id": player_id(ground, number),
            "trackable_object": player_id(ground, number),
            "team_id": team_id,
            "number": 20 + number,
            "first_name": ground.title(),
            "last_name": "ABCDEFGHIJ"[number] + "ström",
            "start_time": "00:00:00",
            "player_role": {"id": 7 if number else 0},
        }
        for team_id, ground in enumerate(TEAMS)
        for number in range(len(FORMATION))
    ]
    return {
        "home_team": {"id": 0, "name": TEAMS["home"]},
        "away_team": {"id": 1, "name": TEAMS["away"]},
        "home_team_score": 0,
        "away_team_score": 0,
        "players": players,
        "referees": [],
        "ball": {"trackable_object": BALL},
        "pitch_length": PITCH[0],
        "pitch_width": PITCH[1],
    }


def position(ground, number, second):
    """As if home attacked to the right. Everyone sways a little."""
    x, y = FORMATION[number]
    side = 1 if ground == "home" else -1
    phase = player_id(ground, number)
    return side * x + 2 * math.sin(second / 3 + phase), side * y + 2 * math.cos(second / 4 + phase)


def ball(second):
    """Its position, and the team that has it."""
    latest = max(place for place, (start, *_) in enumerate(PASSES) if start <= second)
    start, *receiver = PASSES[latest]
    _, *passer = PASSES[max(latest - 1, 0)]
    share = min((second - start) / FLIGHT, 1)
    ends = zip(position(*passer, second), position(*receiver, second), strict=True)
    is_loose = share < 1 and passer[0] != receiver[0]
    return [origin + share * (target - origin) for origin, target in ends], None if is_loose else receiver[0]


def sightings(period, second):
    """Each id with its position in metres from the centre spot."""
    places = {BALL: ball(second)[0]}
    for ground in TEAMS:
        places |= {player_id(ground, number): position(ground, number, second) for number in range(len(FORMATION))}
    turn = -1 if period == 1 else 1
    return [(who, round(turn * x, 2), round(turn * y, 2)) for who, (x, y) in places.items()]


def frame(period, tick):
    second = tick / 10
    owner = ball(second)[1]
    return {
        "frame": 1000 * period + tick,
        "period": period,
        "time": f"{45 * (period - 1)}:{second:05.2f}",
        "possession": {"group": owner and f"{owner} team"},
        "data": [{"trackable_object": who, "x": x, "y": y, "z": 0.1} for who, x, y in sightings(period, second)],
    }
