"""Games in YAML alone, beside the release: a tap, and what more rules cost."""

import subprocess
import sys
from contextlib import ExitStack, nullcontext
from functools import partial
from statistics import median, quantiles

from site_build.cli.command import STYLES
from tests.benchmark.acting import HELD, SAMPLE_PARTY, Clicking, parts_of_a_click, prepared
from tests.benchmark.bench import against
from tests.benchmark.growing import timed
from tests.hosting import build, rollbook
from tests.kit.playing import COVER

FIRST_ROLLS = {"courier": "with Dash", "dungeon": "with Might", "heist": "with Sneak"}
TYPE = """async (count) => {
  const box = document.querySelector("main input[autocapitalize=words]");
  const { postMessage } = Worker.prototype;
  const found = [];
  for (let at = 0; at < count; at++) {
    await new Promise((resolve) => setTimeout(resolve, 25 + (at * 7) % 17));
    let start;
    const answered = new Promise((resolve) => {
      Worker.prototype.postMessage = function (message) {
        start = performance.now();
        this.addEventListener("message", ({ data }) => resolve(data), { once: true });
        postMessage.call(this, message);
      };
    });
    box.value = `Bench ${Math.random()}`;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    const reply = await answered;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    found.push([performance.now() - start, JSON.stringify(reply).length]);
  }
  Worker.prototype.postMessage = postMessage;
  return found;
}"""
# It is timed apart from the start of Python, which is the same for any rules.
CHECK = """
import sys, time
from pathlib import Path
from macros.site import Site
start = time.process_time()
assert not Site(Path(sys.argv[1])).report.errors
print(time.process_time() - start)
"""


def large_rules(rolls, playbooks):
    """In the keys that the release has too."""
    text = f"""{COVER}
stats: {{dash: {{name: Dash}}, wits: {{name: Wits}}, grit: {{name: Grit}}}}
stats_by: {{array: [2, 1, 0]}}
tracks: {{harm: {{name: Harm, size: 4 + @grit}}}}
rolls:
"""
    for n in range(rolls):
        text += f"""  roll_{n}:
    name: Roll {n}
    dice: 2d6 + @stat + {n % 3}
    modifier: true
    outcomes:
      miss: {{name: Miss, most: {5 + n % 2}, tone: bad, mark: {{harm: 1}}}}
      close: {{name: Close, least: {6 + n % 2}, most: 9}}
      clean: {{name: Clean, least: 10, tone: good}}
"""
    text += "playbooks:\n"
    for n in range(playbooks):
        items = (f"knack_{n}_{at}: {{name: Knack {at}, adds: {{wits: 1}}}}" for at in range(4))
        knacks = f"{{name: Knacks, items: {{{', '.join(items)}}}}}"
        text += f"  book_{n}: {{name: Book {n}, lists: {{knacks: {knacks}}}}}\n"
    return text


def started(bench, name, *style, rules=""):
    """The folder of a site whose one game is `mine`."""
    folder = bench.scratch / name
    folder.mkdir()
    done = rollbook("new", "mine", *style, cwd=folder)
    assert done.returncode == 0, done.stderr
    if rules:
        game = folder / "games/mine"
        for file in list(game.rglob("*.yaml")):
            file.unlink()
        (game / "rules.yaml").write_text(rules, "utf-8")
        sample = "{name: Ada, playbook: book_0, stats: {dash: 2, wits: 1, grit: 0}, picks: %s}"
        sample %= "{knacks: [knack_0_0]}"
        (game / "samples.yaml").write_text(f"characters: {{ada: {sample}}}", "utf-8")
    return folder


def in_turn(bench, scenes, sample, last=None):
    """By name, what `sample` gives of each scene on its site. A busy spell weighs on all alike."""
    found = {name: [] for name in scenes}
    with ExitStack() as browsers:
        pages = {name: browsers.enter_context(prepared(bench, *it)) for name, it in scenes.items()}
        for _ in range(2 if bench.short else 10):
            for name, (visitor, click) in pages.items():
                found[name] += sample(visitor, click)
        return found, {name: last(*page) for name, page in pages.items() if last}


def at_a_table(roll):
    return Clicking("", "mine/table/", SAMPLE_PARTY, (roll, "Undo"))


def starters(bench):
    with bench.released_command():
        folder = started(bench, "released-kit")
        scenes = {"released": (at_a_table("with Dash"), build(folder / "site", folder))}
    for style in STYLES:
        folder = started(bench, style, "--style", style)
        scenes[style] = at_a_table(FIRST_ROLLS[style]), build(folder / "site", folder)
    pairs, parts = in_turn(bench, scenes, held_and_not, parts_of_a_click)
    yield "The parts of a tap in the release", parts["released"]
    for style in STYLES:
        for at, how in enumerate((f"held for {HELD} ms", "not held")):
            ours, theirs = ([pair[at] for pair in pairs[name]] for name in (style, "released"))
            title = f"A tap in the {style} starter, {how}, against the release"
            yield title, against(median(ours), median(theirs), "ms")
            yield "  its 95th percentile", f"{quantiles(ours, n=20)[-1]:.0f} ms"
        yield "  its parts", parts[style]


def held_and_not(_, click):
    return zip(click(20, HELD), click(20), strict=True)


def growth(bench):
    scale = 1 if bench.short else 10
    small, large = large_rules(5 * scale, 2 * scale), large_rules(50 * scale, 20 * scale)
    sites, checks, whole = {}, {}, {}
    for name, rules in {"large": large, "small": small, "released": large}.items():
        with bench.released_command() if name == "released" else nullcontext():
            folder = started(bench, f"rules-{name}", rules=rules)
            sites[name] = build(folder / "site", folder)
            whole[name] = timed(partial(rollbook, "check", cwd=folder))
            command = [sys.executable, "-c", CHECK, "games"]
            checks[name] = float(subprocess.check_output(command, cwd=folder))
    builder = Clicking("", "mine/builder/", "Surprise me", ())
    builders = {name: (builder, site) for name, site in sites.items()}
    tables = {name: (at_a_table("with Dash"), site) for name, site in sites.items()}
    typed, _ = in_turn(bench, builders, lambda visitor, _: visitor.page.evaluate(TYPE, 5))
    tapped, _ = in_turn(bench, tables, lambda _, click: click(10))
    figures = {
        "`rollbook check`": (whole, "s", 1),
        "  reading and checking the game alone": (checks, "s", 2),
        "A keystroke in the builder": (
            {k: median(t for t, _ in v) for k, v in typed.items()},
            "ms",
        ),
        "  what it draws": ({k: median(n for _, n in v) / 1e3 for k, v in typed.items()}, "KB", 1),
        "A tap at the table": ({name: median(each) for name, each in tapped.items()}, "ms"),
    }
    yield f"{50 * scale} rolls and {20 * scale} playbooks, against a tenth of that", ""
    for measure, (by_name, *unit) in figures.items():
        yield measure, against(by_name["large"], by_name["small"], *unit)
        yield "    and against the release", against(by_name["large"], by_name["released"], *unit)


SCENES = {"yaml-starters": starters, "yaml-growth": growth}
