"""A move in a campaign of 50 sessions and 100 pictures, against the same move at a new table."""

from contextlib import ExitStack
from statistics import median

from rules_py.saves.pictures import name_of
from tests.benchmark.acting import CLICKING, HELD, prepared
from tests.benchmark.bench import against
from tests.pictures import chosen

LINES_A_SESSION = 150
PEOPLE, HANDOUTS, WHISPERS = 40, 60, 200


def fifty_sessions(records):
    """Besides the journal: a cast and handouts with their pictures, and whispers."""
    ((key, table),) = ((key, it) for key, it in records.items() if key.startswith("table/"))
    pictures = [
        chosen(n, 10_000 if n < PEOPLE else 90_000)["base64"] for n in range(PEOPLE + HANDOUTS)
    ]
    names = [{"picture_id": name_of(each), "shown": True} for each in pictures]
    words = "Some thirty words about someone or something that the party came across. " * 2
    cast = {f"p{n}": {"name": f"Person {n}", "about": words, **names[n]} for n in range(PEOPLE)}
    handouts = {f"h{n}": {"text": words, "number": n, **names[PEOPLE + n]} for n in range(HANDOUTS)}
    whispers = (
        f"whisper/{table['id']}/{table['party'][n % 4]}/{n // 4:07}" for n in range(WHISPERS)
    )
    return {
        key: {**table, "tabletop": {**table["tabletop"], "cast": cast, "handouts": handouts}},
        **{f"picture/{name_of(each)}": {"format": 3, "jpeg": each} for each in pictures},
        **{each: {"format": 3, "text": words} for each in whispers},
    }


def campaign(bench):
    scene, times = CLICKING["wizarding-table"], {HELD: ([], []), 0: ([], [])}
    with ExitStack() as browsers:
        _, new = browsers.enter_context(prepared(bench, scene, bench.site, 4, 3))
        long = prepared(bench, scene, bench.site, 4, 50 * LINES_A_SESSION)
        visitor, old = browsers.enter_context(long)
        visitor.put_records(fifty_sessions(visitor.records("table/")))
        for _ in range(2 if bench.short else 10):
            for held, pair in times.items():
                for taken, click in zip(pair, (old, new), strict=True):
                    taken += click(20, held)
    for held, pair in times.items():
        title = f"A move after 50 sessions, held for {held} ms, against a new table"
        yield title, against(*map(median, pair), "ms")


SCENES = {"campaign": campaign}
