"""Turns a formula into a function of θ, by recursive descent. Each rule is one method:

equation = sum ["=" sum]
sum      = product {("+" | "-") product}
product  = signed {("*" | "/") signed | power}
signed   = ("+" | "-") signed | power
power    = atom ["^" signed]
atom     = number | "θ" | "e" | "π" | "(" sum ")" | "|" sum "|" | call
"""

import re
from collections.abc import Callable
from functools import lru_cache
from math import e, isfinite, pi
from operator import add, mul, sub, truediv

import numpy as np

from algorithms.tangents.curves import Curve
from algorithms.tangents.dual import FUNCTIONS, Dual, Function
from gui.model.formula.tokens import FormulaError, Kind, Token, tokens
from gui.model.language import tr

MAX_DEPTH = 40
CONSTANTS = {"e": e, "π": pi}


@lru_cache(maxsize=8)
def typed_curve(text: str) -> Curve:
    parser = _Parser(text)
    function = parser.equation()
    if not parser.variables:
        raise FormulaError(tr("the formula needs a θ or an x, as in x^2 − 2."), 0, len(text))
    return Curve.of(function)


def typed_constant(text: str) -> float:
    """A number, which may be written as books write a start: π/4."""
    parser = _Parser(text)
    function = parser.equation()
    with np.errstate(all="ignore"):
        value = float(function(Dual.constant(0.0)).value)
    # 1e is an exponent left unfinished, far more often than 1·e.
    if parser.variables or re.search(r"=|[\d.]e\b", text) or not isfinite(value):
        raise FormulaError(tr("write a number, such as −1.5 or π/4."), 0, len(text))
    return value + 0.0


def _joined(operation: Callable[[Dual, Dual], Dual], left: Function, right: Function) -> Function:
    return lambda theta: operation(left(theta), right(theta))


def _applied(outer: Function, inner: Function) -> Function:
    return lambda theta: outer(inner(theta))


def _constant(value: float) -> Function:
    return lambda _: Dual.constant(value)


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._tokens = text, tokens(text)
        self._at = self._depth = 0
        self._closer = ""
        """What closes the innermost bracket. It tells a closing | from an opening one."""
        self.variables = any(token.text == "θ" for token in self._tokens)

    def equation(self) -> Function:
        function = self._sum()
        if self._take("="):
            function = _joined(sub, function, self._sum())
        if self._next.kind is not Kind.END:
            raise self._unexpected()
        return function

    def _sum(self) -> Function:
        function = self._product()
        while sign := self._take("+", "-"):
            function = _joined(add if sign.text == "+" else sub, function, self._product())
        return function

    def _product(self) -> Function:
        function = self._signed()
        while True:
            if self._take("*"):
                function = _joined(mul, function, self._signed())
            elif self._take("/"):
                function = _joined(truediv, function, self._signed())
                self._refuse_ambiguous(tr("add brackets: 1/2x could be (1/2)x or 1/(2x)."))
            elif self._factor_follows():
                function = _joined(mul, function, self._power())
            else:
                return function

    def _signed(self) -> Function:
        if sign := self._take("+", "-"):
            function = self._nested(self._signed)
            return _applied(Dual.__neg__, function) if sign.text == "-" else function
        return self._power()

    def _power(self) -> Function:
        function = self._nested(self._atom)
        if self._take("^"):
            function = _joined(pow, function, self._nested(self._signed))
            self._refuse_ambiguous(tr("add brackets: e^2x could be e^(2x) or (e^2)x."))
        return function

    def _atom(self) -> Function:
        if self._next.kind is Kind.NUMBER:
            if not isfinite(value := float(self._next.text)):
                raise self._error(tr("this number is too large."))
            self._at += 1
            return _constant(value)
        if self._take("θ"):
            return lambda theta: theta
        if name := self._take(*CONSTANTS):
            return _constant(CONSTANTS[name.text])
        if opener := self._take("("):
            return self._enclosed(opener, ")")
        if opener := self._take("|"):
            return _applied(FUNCTIONS["abs"], self._enclosed(opener, "|"))
        if name := self._take(*FUNCTIONS):
            return self._call(FUNCTIONS[name.text])
        raise self._error(tr("a number, θ or a bracket is missing here."))

    def _call(self, outer: Function) -> Function:
        """As in books, sin 2x cos x is sin(2x) cos(x), and sin²x is (sin x)²."""
        power = None
        if self._take("^"):
            if "-" in (token.text for token in self._tokens[self._at : self._at + 2]):
                raise self._error(
                    tr("write an inverse by its name, such as arcsin, or as 1/sin x.")
                )
            power = self._nested(self._atom)
        if opener := self._take("("):
            inner = self._enclosed(opener, ")")
        else:
            inner = self._signed()
            while self._next.text in ("θ", *CONSTANTS) and self._last.text != "θ":
                inner = _joined(mul, inner, self._power())
        function = _applied(outer, inner)
        return _joined(pow, function, power) if power else function

    def _enclosed(self, opener: Token, closer: str) -> Function:
        outer, self._closer = self._closer, closer
        function = self._sum()
        self._closer = outer
        if self._take(closer):
            return function
        if self._next.kind is Kind.END:
            raise FormulaError(tr("this bracket is never closed."), opener.start, opener.end)
        raise self._unexpected()

    def _nested(self, rule: Callable[[], Function]) -> Function:
        if self._depth == MAX_DEPTH:
            raise self._error(tr("the formula is nested too deeply."))
        self._depth += 1
        function = rule()
        self._depth -= 1
        return function

    def _factor_follows(self) -> bool:
        """Whether a product goes on without a sign, as in 2θ."""
        text = self._next.text
        return text != self._closer and text in ("θ", "(", "|", *CONSTANTS, *FUNCTIONS)

    def _refuse_ambiguous(self, reason: str) -> None:
        """Books read these one way and calculators the other."""
        if self._last.kind is Kind.NUMBER and self._next.text == "θ":
            raise FormulaError(reason, self._last.start, self._next.end)

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    @property
    def _last(self) -> Token:
        return self._tokens[self._at - 1]

    def _take(self, *texts: str) -> Token | None:
        if self._next.text not in texts:
            return None
        self._at += 1
        return self._last

    def _unexpected(self) -> FormulaError:
        typed = self._text[self._next.start : self._next.end]
        if self._next.kind is Kind.NUMBER:
            return self._error(
                tr("a sign such as ^ or × is missing before “{typed}”.", typed=typed)
            )
        return self._error(tr("“{typed}” is not expected here.", typed=typed))

    def _error(self, reason: str) -> FormulaError:
        return FormulaError(reason, self._next.start, self._next.end)
