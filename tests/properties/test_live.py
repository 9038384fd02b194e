"""A host and its guests, over a channel that drops, doubles and reorders."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from rules_py.live.scene import scene_of
from rules_py.moves import Actor
from rules_py.saves.documents import read_document
from rules_py.visibility import seen_by
from tests.live import LiveTable
from tests.rules_py.games.wizarding.playing import sample_table
from tests.support import edition, stored

NAMES = ("Wren Okafor", "Tobias Quill", "")
players, places = st.sampled_from([0, 1]), st.integers(0, 30)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.gm, self.party = sample_table()
        self.table = LiveTable(self.gm)
        self.phones = [self.table.join(name) for name in NAMES]
        self.table.holding = True
        self.taps = []

    @rule(player=players)
    def a_player_rolls(self, player):
        """From the tray, so that its label can tell this tap from every other."""
        phone, label = self.phones[player], f"tap{len(self.taps)}x"
        if not phone.attempt("show_roll", expression=f"d20 # {label}").refusal:
            self.taps.append(label)

    @rule(player=players)
    def a_player_casts(self, player):
        who = self.party[player]
        self.phones[player].attempt("cast_spell", who=who, target="purple", intent="silver")

    @rule(player=players, version=places)
    def a_player_types_a_secret(self, player, version):
        args = {"who": self.party[player], "things": [f"SECRET{player} {version}"]}
        self.phones[player].send(action="note_things", args=args, typed_in="thing")

    @rule(player=players, token=st.sampled_from(["red", "black"]))
    def the_gm_declares_trouble(self, player, token):
        self.gm.attempt("declare_trouble", who=self.party[player], token=token)

    @rule(version=places)
    def the_gm_writes_the_truth(self, version):
        self.gm.type("write_mystery", field="truth", text=f"MYSTERY {version}")

    @rule(action=st.sampled_from(["undo", "redo", "next_scene", "begin_chapter"]))
    def the_gm_taps(self, action):
        self.gm.attempt(action)

    @rule(at=places, fate=st.sampled_from(["arrives", "arrives", "is doubled", "is lost"]))
    def a_message(self, at, fate):
        if channel := self.table.channel:
            at %= len(channel)
            message = channel[at] if fate == "is doubled" else channel.pop(at)
            if fate != "is lost":
                self.table.deliver(*message)

    @rule(player=players)
    def a_phone_tries_again(self, player):
        self.phones[player].greet()

    @invariant()
    def no_secret_reaches_the_wrong_guest(self):
        for at, phone in enumerate(self.phones):
            others = [f"SECRET{player}" for player in (0, 1) if player != at]
            everything = self.table.heard(phone) + str(phone.records)
            assert [
                it for it in (*others, "MYSTERY", "Mr. Pell", "patches") if it in everything
            ] == []

    def teardown(self):
        self.table.holding = False
        for phone in self.phones * 2:
            phone.greet()
        site, body = self.gm.compendium, self.gm.records[f"table/{self.gm.route}"]
        truth = read_document(site, "table", body).value
        journal = [line["text"] for line in stored(self.gm.records, "journal")]
        for phone in self.phones:
            (visit,) = stored(phone.records, "live")
            scene = scene_of(edition("wizarding"), visit["parts"])
            assert visit["waiting"] == []
            assert scene.table == seen_by(truth, Actor(scene.who))
            assert [line.text for line in scene.lines_from(0)] == journal[-len(scene.lines) :]
        rolled = [text for text in journal if not text.startswith(("Undone", "Redone"))]
        for label in self.taps:
            assert sum(label in text for text in rolled) == 1


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=20, stateful_step_count=40)
