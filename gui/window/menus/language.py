"""The choice of language, which is a part of the View menu."""

from collections.abc import Callable
from functools import cache, partial

from gui.model.language import language, languages, system_language, tr, tr_as, translations_of
from gui.window.commands import Command, Menu
from gui.window.preferences import Preferences

AS_THE_SYSTEM = ""


def language_menu(
    preferences: Preferences, restart_in: Callable[[str], None], can_restart: Callable[[], bool]
) -> Menu:
    def choose(choice: str) -> None:
        preferences["language"] = choice
        if (code := choice or system_language()) != language():
            restart_in(code)

    def chosen() -> str:
        # --language outranks the preference, so go by the language that is in use.
        follows = not preferences["language"] and language() == system_language()
        return AS_THE_SYSTEM if follows else language()

    def command(choice: str, text: str) -> Command:
        return Command(f"language_{choice or 'system'}", text, partial(choose, choice),
                       checked=lambda: chosen() == choice, enabled=can_restart)  # fmt: skip

    def listing() -> list[Command]:
        named = [command(code, _own_name(code)) for code in languages()]
        return [*named, command(AS_THE_SYSTEM, tr("As the system"))]

    # A translation keeps the English word too, for someone who cannot read the rest.
    return Menu("languages", tr("Language"), listing=listing)


@cache
def _own_name(code: str) -> str:
    if code == language():
        return tr_as("the name of this language", "English")
    # Not translated: it is looked up in that language's file.
    return translations_of(code).pgettext("the name of this language", "English")
