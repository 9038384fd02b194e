from rules_py.web.remembered import remembered


def test_a_part_is_drawn_again_only_for_other_facts_another_widget_or_another_edition():
    drawings = []

    def draw(fact="a", uid="one", edition="first"):
        return remembered(uid, edition, "part", fact, caller=lambda: drawings.append(fact) or fact)

    drawn = [draw(), draw(), draw("b"), draw("b")]
    assert drawn == [*"aabb"]
    assert drawings == ["a", "b"]
    draw("b", uid="two")
    draw("b", edition="second")
    assert drawings == ["a", "b", "b", "b"]
