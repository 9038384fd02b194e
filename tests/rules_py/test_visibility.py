from dataclasses import dataclass, field, replace

from rules_py.moves import GM, SPECTATOR, Actor
from rules_py.state import OWN, SECRET, Character, Table
from rules_py.tabletop.pieces import Person, Tabletop
from rules_py.visibility import seen_by, with_secrets_of, with_unseen_of, without_secrets


@dataclass(frozen=True, kw_only=True)
class Hand:
    count: int = 0
    cards: tuple[str, ...] = field(default=(), metadata=SECRET | OWN)
    mark: str = field(default="", metadata=SECRET)
    debts: dict[str, "Hand"] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Den(Table):
    plot: str = field(default="", metadata=SECRET)
    hands: dict[str, Hand] = field(default_factory=dict)
    votes: dict[str, str] = field(default_factory=dict, metadata=OWN)
    discards: tuple[Hand, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Spy(Character):
    curse: str = field(default="", metadata=SECRET)
    aim: str = field(default="", metadata=SECRET | OWN)


DEN = Den(
    party=("a", "b"),
    plot="butler",
    hands={
        "a": Hand(count=1, cards=("ace",), mark="cheat"),
        "b": Hand(count=2, cards=("king",), debts={"a": Hand(cards=("queen",))}),
    },
    votes={"a": "aye", "b": "nay"},
    discards=(Hand(count=3, cards=("jack",)),),
)
SPY = Spy(id="a", name="Ada", notes="diary", curse="doomed", aim="escape")


def test_the_gm_sees_everything():
    assert seen_by(DEN, GM) == DEN


def test_a_player_sees_what_is_public_and_their_own():
    assert seen_by(DEN, Actor("a")) == Den(
        party=("a", "b"),
        hands={"a": Hand(count=1, cards=("ace",)), "b": Hand(count=2, debts={"a": Hand()})},
        votes={"a": "aye"},
        discards=(Hand(count=3),),
    )
    assert seen_by(SPY, Actor("a")) == replace(SPY, curse="")
    assert seen_by(SPY, Actor("b")) == Spy(id="a", name="Ada")


def test_a_spectator_owns_nothing_not_even_what_has_no_owner():
    seen = repr(seen_by(replace(DEN, votes={"": "blank"}), SPECTATOR))
    assert not any(word in seen for word in ("butler", "'ace", "king", "jack", "blank"))
    assert seen_by(replace(SPY, id=""), SPECTATOR).notes == ""


def test_a_file_without_secrets_keeps_private_notes_and_can_be_completed():
    assert without_secrets(SPY) == Spy(id="a", name="Ada", notes="diary")
    assert with_secrets_of(DEN, without_secrets(DEN)) == DEN


def test_what_a_player_was_not_sent_is_not_erased():
    sent = replace(seen_by(SPY, Actor("a")), aim="stay")
    assert with_unseen_of(SPY, sent) == replace(SPY, aim="stay")


def test_what_an_unseated_character_left_behind_reaches_nobody_else():
    @dataclass(frozen=True, kw_only=True)
    class Seat:
        guesses: dict[str, str] = field(default_factory=dict, metadata=OWN)

    @dataclass(frozen=True, kw_only=True)
    class Club(Table):
        seats: dict[str, Seat] = field(default_factory=dict)

    seats = {"gone": Seat(guesses={"a": "a liar"})}
    club = Club(party=("a",), tabletop=Tabletop(seating=("gone", "a")), seats=seats)
    assert seen_by(club, Actor("a")).seats == {"gone": Seat()}


CAST = Tabletop(
    cast={
        "all": Person(name="Cook", secret="spy", shown=True),
        "some": Person(name="Ghost", notes="sad", shown_to=("a", "b")),
        "none": Person(name="Mole"),
    }
)


def test_a_person_is_seen_by_those_to_whom_they_were_revealed():
    cook, ghost = Person(name="Cook", shown=True), Person(name="Ghost", shown_to=("a",))
    assert seen_by(CAST, Actor("a")).cast == {"all": cook, "some": ghost}
    assert seen_by(CAST, Actor("c")).cast == seen_by(CAST, SPECTATOR).cast == {"all": cook}


def test_a_file_without_secrets_has_only_what_everyone_was_shown_and_erases_nothing_else():
    assert list(without_secrets(CAST).cast) == ["all"]
    assert with_secrets_of(CAST, without_secrets(CAST)) == CAST
