"""The notice that floats over the stage."""

from PySide6.QtWidgets import QWidget


def test_an_offer_is_a_button_that_goes_with_its_notice(user):
    toast = user.window.toast
    toast.say("First", stay=True, offer=("Go on", lambda: toast.say("Second")))
    user.push("Go on")
    assert (user.text("notice"), toast.isVisible()) == ("Second", True)
    assert not toast.findChild(QWidget, "notice_offer").isVisible()
