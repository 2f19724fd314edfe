"""The function of the tangent view: one of the examples, or the user's own."""

from algorithms.roots import find_root
from algorithms.tangents.curves import CURVES, Curve
from algorithms.tangents.run import RootRun
from gui.model.errors import InputError
from gui.model.language import tr
from gui.model.view import OWN_POINTS, SecondView, View

TYPED = "formula"
"""The value of `View.curve` that stands for `View.formula`."""


def shows_function(view: View) -> bool:
    """Whether the tangent view is open on a function, whose run is then the only one."""
    return view.second is SecondView.TANGENT and view.curve != OWN_POINTS


def curve_of(view: View) -> Curve:
    return _typed(view.formula) if view.curve == TYPED else CURVES[view.curve]


def root_run(view: View) -> RootRun:
    curve = curve_of(view)
    return find_root(curve, curve.start if view.curve_start is None else view.curve_start)


def check_function(view: View) -> None:
    if view.curve not in (*CURVES, OWN_POINTS, TYPED):
        raise InputError(
            tr("{curve} is not one of the tangent view’s functions.", curve=repr(view.curve))
        )
    if view.formula or view.curve == TYPED:
        try:
            _typed(view.formula)
        except InputError as error:
            raise InputError(
                tr("the tangent view’s formula cannot be read. {error}", error=error)
            ) from None


def _typed(formula: str) -> Curve:
    from gui.model.formula.parser import typed_curve  # Not above: the window starts without it.

    return typed_curve(formula)
