"""A GM and two players at once, over a channel that drops, doubles, delays and reorders.

Each text and each tray roll carries a marker of its own, by which it is found afterwards.
"""

import json
import re
from html import unescape

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from rules_py.live.scene import scene_of
from rules_py.moves import Actor
from rules_py.saves import pictures
from rules_py.saves.documents import read_document
from rules_py.visibility import seen_by
from tests.live import HOST, LiveTable
from tests.pictures import chosen
from tests.properties.depth import DEPTH
from tests.support import Page, edition, played_once, stored

players, places = st.sampled_from([0, 1]), st.integers(0, 30)
# What only each player may get: their marker, and the name of the picture that is shown to them.
MARKS = [(f"WORDS{player}", pictures.name_of(chosen(player)["base64"])) for player in (0, 1)]


@played_once
def gathered(game):
    """The GM's page, the live table, its party, and the phones of two players and a spectator."""
    gm = Page(f"{game}/table").do("start", sample=True)
    table, party = LiveTable(gm), gm.records[f"table/{gm.route}"]["party"]
    names = [gm.records[f"character/{who}"]["name"] for who in party[:2]]
    return gm, table, party, [table.join(name) for name in (*names, "")]


class Evening(RuleBasedStateMachine):
    game = ""

    def __init__(self):
        super().__init__()
        self.gm, self.table, self.party, self.phones = gathered(self.game)
        self.gm.do("save_person", name="HIDDEN", secret="HIDDEN")
        self.begin()
        self.table.holding = True
        self.taps, self.markers, self.whispers = [], 0, 0
        # The last words that each writer put in each box.
        self.written = {}

    def begin(self):
        pass

    def words(self, writer, box):
        self.markers += 1
        self.written[writer, box] = f"WORDS{writer}-{self.markers}x"
        return self.written[writer, box]

    def types(self, player, action, words, /, **args):
        phone = self.phones[player]
        assert not phone.send(action=action, args=args, typed_in=action, words=[words]).refusal

    @rule(player=players)
    def a_player_rolls_in_the_tray(self, player):
        phone, label = self.phones[player], f"tap{len(self.taps)}x"
        if not (phone.is_away or phone.attempt("show_roll", expression=f"d20 # {label}").refusal):
            self.taps.append(label)

    @rule(player=players)
    def a_player_writes_in_the_builder(self, player):
        builder = self.phones[player].open(f"{self.game}/builder", self.party[player])
        builder.do("write", field="notes", value=self.words(player, "notes"))

    @rule(player=players, how=st.sampled_from(["whispers", "hands out", "introduces", "notes"]))
    def the_gm_confides(self, player, how):
        who, text = self.party[player], f"WORDS{player} from the GM"
        if how == "whispers":
            self.gm.do("whisper_to_player", who=who, text=text)
            self.whispers += 1
        elif how == "hands out":
            self.gm.do("choose_handouts_picture", picture=chosen(player))
            self.gm.do("hand_out", text=text, to=[who], picture_id=self.gm.view["handouts_picture"])
        elif how == "introduces":
            self.gm.do("save_person", key=who, name=text, notes="HIDDEN")
            self.gm.do("reveal_person", key=who, to=who)
        else:
            self.gm.type("write_private_note", who=who, text="HIDDEN")

    @rule(player=players)
    def a_player_whispers_and_writes_in_their_notebook(self, player):
        phone, self.whispers = self.phones[player], self.whispers + 1
        phone.do("whisper_to_gm", text=f"WORDS{player} {self.whispers}", visit=HOST)
        phone.type("write_notebook", who=self.party[player], text="NOTEBOOK")

    @rule(at=st.integers(0, 2))
    def a_phone_fetches_all_that_it_can_name(self, at):
        phone = self.phones[at]
        phone.fetch(*pictures.named_in(phone.records[f"live/guest/{HOST}"]))

    @rule(player=players)
    def the_gm_renames_a_character(self, player):
        builder = self.gm.open(f"{self.game}/builder", self.party[player])
        builder.do("write", field="name", value=self.words("gm", player))
        self.table.exchange()

    @rule(player=players)
    def a_player_leaves_or_comes_back(self, player):
        phone = self.phones[player]
        phone.is_away = not phone.is_away
        phone.show(*(("sheet", self.party[player]) if phone.is_away else ("join", HOST)))

    @rule(action=st.sampled_from(["undo", "undo", "redo"]))
    def the_gm_undoes(self, action):
        self.gm.attempt(action)

    @rule(at=places, fate=st.sampled_from(["arrives", "arrives", "is doubled", "is lost"]))
    def a_message(self, at, fate):
        if channel := self.table.channel:
            at %= len(channel)
            message = channel[at] if fate == "is doubled" else channel.pop(at)
            if fate != "is lost":
                self.table.deliver(*message)

    @rule()
    def all_that_is_under_way_arrives(self):
        self.table.release_held()
        self.table.holding = True

    @rule(player=players)
    def a_phone_tries_again(self, player):
        self.phones[player].greet()

    @invariant()
    def no_secret_reaches_the_wrong_guest(self):
        for at, phone in enumerate(self.phones):
            others = [it for player in (0, 1) if player != at for it in MARKS[player]]
            everything = self.table.heard(phone) + str(stored(phone.records, "live"))
            assert [it for it in (*others, "HIDDEN", "patches") if it in everything] == []
        assert "NOTEBOOK" not in str(self.table.posted)

    def teardown(self):
        self.table.release_held()
        for phone in self.phones * 3:
            phone.is_away = False
            phone.greet()
        site, body = self.gm.compendium, self.gm.records[f"table/{self.gm.route}"]
        truth = read_document(site, "table", body).value
        journal = [line["text"] for line in stored(self.gm.records, "journal")]
        for phone in self.phones:
            (visit,) = stored(phone.records, "live/guest")
            scene = scene_of(edition(self.game), visit["parts"])
            assert visit["waiting"] == []
            assert scene.table == seen_by(truth, Actor(scene.who))
            assert [line.text for line in scene.lines_from(0)] == journal[-len(scene.lines) :]
        rolled = [text for text in journal if not text.startswith(("Undone", "Redone"))]
        assert len(stored(self.gm.records, "whisper")) == self.whispers
        for phone in self.phones:
            phone.fetch()
            assert stored(phone.records, f"live/story/{HOST}/journal") == stored(
                self.gm.records, "journal"
            )
        for label in self.taps:
            assert sum(label in text for text in rolled) == 1
        self.no_words_are_lost()
        self.sheet_table_and_phone_agree()

    def no_words_are_lost(self):
        """They are at the table, or on their writer's screen to copy or to choose."""
        at_table = str([stored(self.gm.records, kind) for kind in ("table", "character")])
        for (writer, _), words in self.written.items():
            on_screen = "" if writer == "gm" else self.phones[writer].show("join", HOST).html
            assert words in at_table + on_screen

    def sheet_table_and_phone_agree(self):
        for who, phone in zip(self.party, self.phones[:2], strict=False):
            while found := re.search(
                r'"keep_words" data-args="([^"]*)"', phone.show("sheet", who).html
            ):
                phone.do("keep_words", **json.loads(unescape(found[1])))
            assert phone.records[f"character/{who}"] == self.gm.records[f"character/{who}"]
            on_sheets = (page.sight for page in (phone, self.gm.open(phone.widget, who)))
            seat, sheet = ({k: v for k, v in it.items() if k in self.shared} for it in on_sheets)
            assert seat == sheet != {}


class WizardingEvening(Evening):
    game, shared = "wizarding", ("the table", "the_session", "the_tokens", "the_trouble")

    def begin(self):
        for who in self.party[:2]:
            self.gm.do("correct_character", who=who, xp=9)
        self.gm.do("end_session")

    @rule(player=players)
    def a_player_casts(self, player):
        who = self.party[player]
        self.phones[player].attempt("cast_spell", who=who, target="purple", intent="silver")

    @rule(player=players)
    def a_player_guesses(self, player):
        text, about = self.words(player, "guess"), self.party[1 - player]
        self.types(player, "write_guess", text, who=self.party[player], about=about, text=text)

    @rule(player=players, key=st.sampled_from(["charm", "black"]))
    def a_player_spends(self, player, key):
        self.phones[player].attempt("spend_xp", who=self.party[player], key=key)

    @rule(player=players, token=st.sampled_from(["red", "black"]))
    def the_gm_declares_trouble(self, player, token):
        self.gm.attempt("declare_trouble", who=self.party[player], token=token)

    @rule(player=players)
    def the_gm_gives_xp(self, player):
        self.gm.attempt("judge_guesses", who=self.party[player], matched=True)

    @rule(version=places)
    def the_gm_writes_the_truth(self, version):
        self.gm.type("write_mystery", field="truth", text=f"HIDDEN {version}")

    @rule(action=st.sampled_from(["next_scene", "begin_chapter"]))
    def the_gm_goes_on(self, action):
        self.gm.attempt(action)


class WherewithalEvening(Evening):
    game, shared = "wherewithal", ("the table", "the_dice", "the_set_up")

    def begin(self):
        self.gm.do("roll_ability", who=self.party[0], ability=0)
        # The contest that each player was looking at, by the number of their tap's intent.
        self.looked_at = [{}, {}]

    def contest_on(self, phone):
        (visit,) = stored(phone.records, "live/guest")
        return visit["parts"]["table/contest"], visit["counted"]

    @rule(player=players, side=players)
    def a_player_rerolls(self, player, side):
        phone = self.phones[player]
        if not (
            phone.is_away
            or phone.attempt("reroll", payer=self.party[player], side=side, at=0).refusal
        ):
            contest, number = self.contest_on(phone)
            self.looked_at[player][number] = contest

    @rule(player=players)
    def a_player_passes(self, player):
        self.phones[player].attempt("pass_on_rerolls", who=self.party[player])

    @rule(player=players, number=places)
    def a_player_learns(self, player, number):
        self.phones[player].attempt(
            "learn_ability", who=self.party[player], name=f"Lore {number}", die=14
        )

    @rule(player=players)
    def the_gm_rolls(self, player):
        self.gm.attempt("roll_ability", who=self.party[player], ability=0)

    @rule()
    def the_gm_settles(self):
        self.gm.attempt("settle")

    def __init__(self):
        super().__init__()
        deliver = self.table.deliver

        def watching(sender, reader, text):
            """A paid move acts only on the dice that its player saw."""
            if reader != HOST or sender == self.phones[2].key:
                return deliver(sender, reader, text)
            player = [each.key for each in self.phones].index(sender)
            # What this message sets off must wait until its own effect has been read.
            before, was_holding, self.table.holding = self.state(player), self.table.holding, True
            deliver(sender, reader, text)
            (contest, pool), (_, left) = before, self.state(player)
            if left != pool:
                numbers = [each["number"] for each in json.loads(text)["intents"]]
                assert left == pool - 1
                assert contest in [self.looked_at[player].get(number) for number in numbers]
            return None if was_holding else self.table.release_held()

        self.table.deliver = watching

    def state(self, player):
        pool = self.gm.records[f"character/{self.party[player]}"]["pool"]
        return self.gm.records[f"table/{self.gm.route}"]["contest"], 7 if pool is None else pool


class StarterEvening(Evening):
    game, shared = "starter", ("the table",)

    @rule(player=players)
    def a_player_rolls(self, player):
        self.phones[player].attempt("make_roll", who=self.party[player], roll="risk", stat="dash")

    @rule(player=players)
    def a_player_types_notes(self, player):
        text = self.words(player, "notes")
        self.types(player, "write_notes", text, who=self.party[player], notes=text)

    @rule(player=players)
    def a_player_taps_plus(self, player):
        args = {"who": self.party[player], "key": "xp", "by": 1}
        self.phones[player].send(action="step_track", args=args, repeats=True)


TestWizarding, TestWherewithal, TestStarter = (
    each.TestCase for each in (WizardingEvening, WherewithalEvening, StarterEvening)
)
for each in (TestWizarding, TestWherewithal, TestStarter):
    each.settings = settings(max_examples=6 * DEPTH, stateful_step_count=40)
del each
