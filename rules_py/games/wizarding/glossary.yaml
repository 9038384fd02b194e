# yaml-language-server: $schema=../../../site/wizarding/glossary.schema.json
ability:
  term: Ability
  forms: [Abilities]
  meaning: "{{ rules.abilities.values() | series }}. Each level is one die for an ordinary action."
  rule: abilities
apprentice:
  term: apprentice
  forms: [apprentices]
  meaning: A player’s character, who is learning magic at the Institute.
  rule: first_years
balanced:
  term: balanced
  forms: [Balanced]
  meaning: Your tokens are balanced when [{{ "every color is equal" if rules.options.balanced_means.default_choice == "all_equal" else "no single color has the most" }}](ruling:balance).
  rule: balance
book:
  term: Book
  forms: [Books]
  meaning: One mystery from start to finish, told in {{ rules.chapters | length | words }} Chapters and their repeats.
  rule: mystery
chapter:
  term: Chapter
  forms: [Chapters]
  meaning: A run of Scenes with one goal for the GM. It ends when trouble strikes on the d{{ rules.dice[-1] }}.
  rule: chapter_end
clues_chapter:
  term: clues Chapter
  meaning: The Chapter that repeats until the group knows enough to go on.
  rule: clues_chapter
color:
  term: Color
  forms: [Colors]
  meaning: A kind of magic. Two Colors together give a spell its dice.
  rule: colors
confidence:
  term: "{{ rules.confidence }}"
  meaning: The Ability that controls magic. If a spell’s die is higher than it, the spell is out of control.
  rule: out_of_control
cool:
  term: cool
  forms: [Cool]
  meaning: A roll is cool when a die shows its highest face. The more that do, the cooler.
  rule: cool
draft:
  term: draft
  meaning: The contest entry that this game comes from. Rulings answer what it leaves open.
  rule: the_draft
ending:
  term: ending
  forms: [endings]
  meaning: What saves the group when a Chapter, a Book or a Series is over. The acting character’s tokens decide it.
  rule: endings
gm:
  term: GM
  meaning: The game master, who describes the world, plays its people and invents the mystery.
  rule: describing
npc:
  term: NPC
  forms: [NPCs]
  meaning: A non-player character. Anyone in the story that the GM plays.
  rule: framing
out_of_control:
  term: out of control
  forms: [Out of control, out-of-control]
  meaning: A spell with a die {{ rules.above }} the caster’s {{ rules.confidence }}. [It still goes off](ruling:results_together), but wildly.
  rule: out_of_control
pool:
  term: pool
  forms: [pools]
  meaning: The dice that you roll together for one action or spell.
  rule: ordinary_actions
scene:
  term: Scene
  forms: [Scenes]
  meaning: A stretch of story in one place and time. The GM opens and closes it.
  rule: framing
series:
  term: Series
  meaning: All the Books about one group of apprentices.
  rule: series_end
session:
  term: Session
  forms: [Sessions]
  meaning: One afternoon or evening of play. It ends with guessing and XP, wherever the story stands.
  rule: clock
token:
  term: token
  forms: [tokens]
  meaning: What you take for getting into trouble. Its color records why you acted.
  rule: tokens
trait:
  term: unique trait
  meaning: The one extraordinary thing about an apprentice. [It is optional, and adds no dice](ruling:no_harm).
  rule: unique_trait
trouble:
  term: trouble
  forms: [Trouble, troubles]
  meaning: Something bad happens, because {{ rules.trouble_on }} die showed {{ rules.trouble_face }} or [the GM said so](ruling:declared_trouble). It earns a token and shrinks the die.
  rule: trouble
winnowing:
  term: winnowing Chapter
  meaning: The Chapter that repeats until only one character is left in the story.
  rule: winnowing_chapter
xp:
  term: XP
  meaning: Experience points. You earn them by showing who your character is, and spend them on levels.
  rule: spending_xp
