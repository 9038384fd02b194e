from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Literal

import pytest

from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.shapes import Between, Count, call_with, decode, encode
from rules_py.state import SECRET
from rules_py.visibility import with_secrets_of, without_secrets


@dataclass(frozen=True)
class Pet:
    name: str
    legs: Count = 4
    kind: Literal["cat", "toad"] = "cat"
    fear: str = field(default="", metadata=SECRET)


@dataclass(frozen=True)
class Home:
    pets: tuple[Pet, ...] = ()
    rooms: dict[int, Pet] = field(default_factory=dict)
    guest: Pet | None = None
    locked: bool = False


def flaws(data, **how):
    with pytest.raises(Misfit) as caught:
        decode(Home, data, **how)
    return [str(flaw) for flaw in caught.value.flaws]


def test_what_is_encoded_decodes_to_the_same():
    home = Home((Pet("Zoë"),), {3: Pet("Mote", 0, "toad")}, Pet("Ash"), True)
    assert decode(Home, encode(home)) == home


def test_a_mapping_keeps_its_order():
    pets = decode(dict[str, Pet], {"z": {"name": "Zed"}, "a": {"name": "Amber"}})
    assert list(pets) == list(encode(pets)) == ["z", "a"]


def test_every_flaw_is_listed_with_its_place():
    assert flaws({"pets": [{"nmae": "A"}, {"name": 3, "legs": -1, "kind": "cta"}]}) == [
        "pets.0.nmae: unknown key. Did you mean “name”?",
        "pets.1.name: expected text, found “3”",
        "pets.1.legs: expected a number from 0 to 1,000,000, found “-1”",
        "pets.1.kind: expected one of cat, toad, found “cta”. Did you mean “cat”?",
    ]


@pytest.mark.parametrize("legs", [True, "4", 4.5, None, [4]])
def test_a_saved_number_must_be_a_whole_number(legs):
    assert "expected a whole number" in flaws({"guest": {"name": "A", "legs": legs}})[0]


def test_forms_and_yaml_may_spell_numbers_and_switches():
    data = {"guest": {"name": "no", "legs": " 3 "}, "locked": "yes"}
    assert decode(Home, data, from_text=True) == Home(guest=Pet("no", 3), locked=True)


def test_a_field_holds_ten_thousand_characters_and_no_more():
    assert len(decode(Pet, {"name": "x" * 10_000}).name) == 10_000
    assert "limit of 10,000" in flaws({"guest": {"name": "x" * 10_001}})[0]


def test_a_function_gets_only_the_arguments_that_it_declares():
    def feed(pet, meals: int, treat: bool = False):
        return pet, meals, treat

    assert call_with(feed, "Mote", args={"meals": "2", "other": "x"}) == ("Mote", 2, False)
    with pytest.raises(Refusal, match="“meals” is missing"):
        call_with(feed, "Mote", args={})


def test_a_bad_argument_is_named_as_its_box_is():
    def correct(levels: dict[str, int]):
        return levels

    with pytest.raises(Refusal, match=r"^Dark arts needs a whole number, not “x”\.$"):
        call_with(correct, args={"levels": {"dark_arts": "x"}})


def test_an_empty_box_is_called_empty():
    def correct(points: Count):
        return points

    with pytest.raises(Refusal, match=r"^Points is empty\. It needs a whole number\.$"):
        call_with(correct, args={"points": ""})


@pytest.mark.parametrize(
    ("shape", "data", "value"),
    [
        (Annotated[str, "a label"], "12", "12"),
        (Annotated[int, "a label", Between(1, 6)], "6", 6),
        (Annotated[int | None, Between(1, 6)], "", None),
        (tuple[int, str], ["1", "2"], (1, "2")),
        (None | int, "3", 3),
    ],
)
def test_shapes_are_read_as_python_means_them(shape, data, value):
    assert decode(shape, data, from_text=True) == value


def test_a_pair_must_have_two_items():
    with pytest.raises(Misfit, match="expected a list of 2, found a list of 3"):
        decode(tuple[int, str], [1, "a", "b"])


@dataclass(frozen=True)
class Rule:
    if_: int | str | tuple[str, ...] | Pet


@pytest.mark.parametrize(
    ("data", "value"), [("3", 3), ("d6", "d6"), (["a"], ("a",)), ({"name": "A"}, Pet("A"))]
)
def test_a_union_is_read_by_the_kind_of_its_data_and_a_key_may_be_a_keyword(data, value):
    assert decode(Rule, {"if": data}, from_text=True) == Rule(value)
    assert decode(Rule, encode(Rule(value))) == Rule(value)


@pytest.mark.parametrize("shape", [bytes, set[int], Annotated[str, Between(1)]])
def test_a_shape_that_cannot_be_read_is_refused_by_name(shape):
    with pytest.raises(TypeError) as caught:
        decode(dict[str, shape], {"weight": 1})
    assert str(caught.value).startswith(f"weight: data cannot be read as {shape}. Use str, int")


def test_secrets_are_taken_out_at_any_depth_and_can_be_put_back():
    home = Home((Pet("A", fear="owls"),), {1: Pet("B", fear="rain")}, Pet("C", fear="baths"))
    public = Home((Pet("A"),), {1: Pet("B")}, Pet("C"))
    assert without_secrets(home) == public
    assert with_secrets_of(home, public) == home


def test_a_decimal_is_read_as_people_type_it_and_stays_whole_if_it_is():
    shape = Annotated[float, Between(1, 10)]
    read = [decode(shape, each, from_text=True) for each in ("1.5", "1,5", " 2 ", "2.0")]
    assert list(map(str, read)) == ["1.5", "1.5", "2", "2"]
    for wrong in ("nan", "1e1", "0.5", "1.333", float("inf")):
        with pytest.raises(Misfit):
            decode(shape, wrong, from_text=True)
