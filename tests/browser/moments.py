"""Pages at the moments of play that a few taps from the start do not reach."""

from functools import cache

from rules_py.saves.exchange.links import options_code
from tests.controls import Controls, opened
from tests.live import Device, LiveTable
from tests.macros.workshop.working import Workshop, random_changes
from tests.rules_py.live.test_handover import Move
from tests.support import GAMES, Page, cast_of, edition, library, stored


def fork(page):
    """A page that can be used without changing this one, or any other at a live table."""
    other = Device.__new__(Device)
    vars(other).update(vars(page), records=dict(page.records))
    vars(other).pop("send", None)
    return other


def moments(widget):
    page = fork(opened(widget)).attempt("refresh")
    yield fork(page)
    yield fork(page.open(widget)).attempt("refresh")
    game, _, name = widget.rpartition("/")
    stories = STORIES.get(widget, []) + LIVE_STORIES.get(name, [])
    if game in (*GAMES, "dungeon") and name in ("table", "builder"):
        stories.append(_under_house_rules)
    for story in stories:
        start = opened(f"{game}/table") if name == "join" else page
        yield from map(fork, story(fork(start).attempt("refresh")))


def players_page(gm):
    """What the first character's player would see of the table on the GM's page, if any."""
    records = {key: body for key, body in gm.records.items() if not key.startswith("live/")}
    if not records.get(f"table/{gm.route}", {}).get("party"):
        return None
    gm = Device(gm.widget, gm.route, records, gm.compendium)
    return fork(LiveTable(gm).join(_first_name(gm)))


@cache
def shared_links():
    elsewhere = Page("wizarding/builder").do("surprise").do("share")
    return [each["value"] for each in Controls(elsewhere.html).found if "readonly" in each]


@cache
def invitations():
    return [LiveTable(fork(opened("wizarding/table"))).link]


def _party(page):
    return page.records.get(f"table/{page.route}", {"party": [page.route]})["party"]


def _first_name(page):
    return page.records[f"character/{_party(page)[0]}"]["name"]


def _characters(page):
    yield library(dict(page.records), shared_links()[0].partition("#")[2])
    yield library({"character/unreadable": "?"})
    yield library({"aside/a": stored(page.records, "character")[0]})
    yield page.do("delete", kind="table", id=stored(page.records, "table")[0]["id"])


def _differing(gm):
    """A live table, and a phone whose character has been edited since it joined."""
    table = LiveTable(gm)
    phone = table.join(_first_name(gm))
    mine = phone.records[key := f"character/{_party(gm)[0]}"]
    phone.records[key] = {**mine, "name": "Another name", **_rebuilt(mine)}
    gm.records[key] = {**gm.records[key], "name": "A third name"}
    gm.do("refresh")
    return table, phone.attempt("refresh")


def _rebuilt(character):
    """A change to a character of any game that is more than words."""
    if "age" in character:
        return {"age": character["age"] + 1}
    if "abilities" in character:
        return {"abilities": character["abilities"][1:]}
    return {"stats": {name: each + 1 for name, each in character["stats"].items()}}


def _hosting(gm):
    table, phone = _differing(gm)
    yield gm
    phone.do("offer_my_version")
    table.phone().do("knock")
    yield gm
    yield fork(gm).do("set", inviting=True)
    phone.do("whisper_to_gm", text="Psst")
    gm.do("add_limit", text="Spiders").do("hand_out", text="A letter", later=True)
    yield from (fork(gm).do("set", open_drawer=key) for key in ("whisper", "handouts", "private"))
    yield fork(gm).do("pause_game")
    yield from _moving(table)


def _moving(table):
    move = Move(table)
    yield table.gm
    move.confirm().finish()
    yield table.gm


def _resuming(gm):
    """Last time is long ago by a browser's own clock too."""
    now, gm.now = gm.now, "2020-02-01T00:00:00Z"
    gm.do("take_note", text="Last time").now = now
    yield gm.do("refresh")


def _joining(gm):
    table, phone = _differing(gm)
    yield phone
    yield table.phone()
    gm.do("hand_out", text="A letter")
    yield from (fork(phone).do("set", open_drawer=it) for it in ("whisper", "journal", "notebook"))
    yield fork(phone).do("pause_game")


def _wizarding_endings(page):
    who = _party(page)[0]

    def last_trouble(chapter, token="black"):
        ending = fork(page).do("correct_clock", chapter=chapter, sides=4)
        return ending.do("declare_trouble", who=who, token=token)

    yield from (last_trouble(chapter) for chapter in (1, 6, 9))
    page.do("choose_option", option="balanced_means", choice="all_equal")
    page.do("correct_character", who=who, tokens={"red": 1})
    yield last_trouble(1)
    yield page.do("correct_clock", chapter=8)


def _wizarding_session(page):
    who = _party(page)[0]
    yield fork(page).do("roll_action", who=who, ability="charm", faces="1 1")
    if "table" in page.widget:
        page.do("set", panel="session")
    yield page.do("correct_character", who=who, xp=5).do("end_session")


def _wizarding_live(gm):
    who = _party(gm)[0]
    LiveTable(gm).join(_first_name(gm))
    yield gm
    yield fork(gm).do("call_trouble", who=who)
    yield fork(gm).do("set", open_drawer="clues")
    gm.do("note_things", who=who, things=["A secret"]).do("end_session")
    yield gm.do("set", panel="session")


def _wizarding_own_npc(gm):
    yield gm.do("save_person", name="A troll", boxes=3).do("set", panel="gm", curtain="cast")


def _wherewithal_live(gm):
    who = _party(gm)[0]
    LiveTable(gm).join(_first_name(gm))
    yield gm.do("ask_for_points", who=who, source="minor_motive")
    gm.do("start_set_up", who=who).do("pick_descriptor", who=who, descriptor=0)
    yield gm.do("pick_ability", who=who, ability=1, rolled=True)
    yield gm.do("let_players_throw", allowed=True)
    yield gm.do("close_set_up").do("ask_to_roll", who=who, ability=0)


def _wherewithal_two_abilities(gm):
    who = _party(gm)[0]
    gm.do("start_set_up", who=who).do("pick_descriptor", who=who, descriptor=0)
    for ability in (0, 1):
        gm.do("pick_ability", who=who, ability=ability, rolled=True)
    yield gm


def _wherewithal_own_npc(gm):
    gm.do("save_person", key="captain", name="Ogre", dice="Club d6", boxes=3)
    yield fork(gm).do("set", panel="cast", curtain="cast")
    yield gm.do("set", panel="cast", curtain="cast", editing_person="captain")


def _wherewithal_descriptor(builder):
    yield builder.do("write_descriptor", at=0, value="")


def _away_from_any_table(sheet):
    yield sheet.open(sheet.widget, sheet.open("wizarding/builder", "new").do("surprise").route)


def _other_options(option, choice):
    def story(gm):
        yield gm.do("choose_option", option=option, choice=choice)

    return story


def _from_an_adventures_link(gm):
    adventure = next(iter(edition(gm.widget.partition("/")[0]).rules.adventures))
    if gm.records[f"table/{gm.route}"]["tabletop"].get("adventure"):
        gm.do("load_adventure", adventure="")
    yield gm.open(gm.widget, f"play.{adventure}")


def _from_another_edition(field):
    def story(builder):
        key = f"character/{builder.route}"
        builder.records[key] = {**builder.records[key], field: {"gone": 1}}
        yield builder.do("refresh")

    return story


def _under_house_rules(page):
    game = page.widget.partition("/")[0]
    shop = Workshop(game, records=page.records, games=page.compendium).rule("Pets", "One each.")
    if page.widget.endswith("/table"):
        yield page.do("play_under", id=shop.route)
    else:
        shop.change(random_changes(shop.game.source.values, seed=1)).do("use")
        yield page.do("refresh")


def _from_the_gms_link(option, choice):
    def story(builder):
        game = edition(builder.widget.partition("/")[0])
        yield builder.open(builder.widget, options_code(game.id, {option: choice}))

    return story


def _kit_fight(page):
    page.do("take_npc", ready="crab")
    yield fork(page).do("set", curtain="foes")
    (crab,) = cast_of(page)
    yield fork(page).do("set", curtain="foes", foe=crab)
    yield page.do("set", panel="cast", curtain="cast", opened=f"numbers {crab}")


def _kit_shopping(page):
    yield fork(page).do("set", opened="add Gear")
    page.do("step_track", who=_party(page)[0], key="xp", by=5)
    yield page.do("set", opened="advance-improve")


def _kit_written_entry(page):
    page.do("write_entry", of="Gear", values={"name": "Key"})
    (character,) = (each for each in stored(page.records, "character") if each["entries"])
    yield page.do("set", opened=f"entry {next(iter(character['entries']))}")


def _kit_push(page):
    yield page.do("make_roll", who=_party(page)[0], roll="act", stat="sneak", faces="2 2 2")


STORIES = {
    "characters": [_characters],
    "wizarding/table": [
        _wizarding_endings,
        _wizarding_session,
        _wizarding_live,
        _wizarding_own_npc,
        _other_options("black_at_creation", "allowed"),
        _from_an_adventures_link,
    ],
    "wizarding/sheet": [_wizarding_session, _away_from_any_table],
    "wizarding/builder": [
        _from_another_edition("raises"),
        _from_the_gms_link("black_at_creation", "allowed"),
    ],
    "starter/builder": [_from_another_edition("gear"), _kit_written_entry],
    "starter/sheet": [_kit_shopping],
    "dungeon/table": [_kit_fight],
    "heist/table": [_kit_push],
    "wherewithal/builder": [_wherewithal_descriptor, _from_the_gms_link("prices", "steeper")],
    "wherewithal/table": [
        _wherewithal_live,
        _wherewithal_two_abilities,
        _wherewithal_own_npc,
        _other_options("prices", "steeper"),
        _from_an_adventures_link,
    ],
}
LIVE_STORIES = {"table": [_hosting, _resuming], "join": [_joining]}
