"""The table's second window, for a TV. It shows what a spectator may see."""

from rules_py.games.wizarding.widgets.seats import show_seats
from rules_py.games.wizarding.widgets.story import show_story
from rules_py.web.big_screen import big_screen_widget

TV = big_screen_widget(lambda play: {**show_story(play), **show_seats(play, None)})
