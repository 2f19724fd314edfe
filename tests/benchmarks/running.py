"""Frames a second during Run."""

from algorithms.training.step import MAX_STEPS
from gui.model.view import OWN_POINTS, SecondView
from tests.benchmarks.bench import heading, idle, line, open_window, scene

SECONDS = 2.0


def frame_rate(window, scene, step=0):
    window.load(scene, step=step)
    window.rest(30)
    window.player.set_speed(60)
    window.player.toggle()
    window.frames.clear()
    idle(SECONDS)
    window.player.pause()
    times = window.frames
    return (len(times) - 1) / (times[-1] - times[0])


def main():
    window = open_window()
    window.full_screen.enter()
    heading("Run at 60 steps a second, presenting", "Frames a second")
    slow = scene(100, "gradient", rates={"gradient": 0.02})
    line("No second view", frame_rate(window, slow))
    for view in SecondView:
        line(f"The {view} view", frame_rate(window, slow.with_view(second=view, curve=OWN_POINTS)))
    line("Degree 6", frame_rate(window, scene(100, "gradient", degree=6, standardise=True)))
    jagged = scene(100, "perceptron", max_steps=MAX_STEPS)
    line(
        "The perceptron’s weights view",
        frame_rate(window, jagged.with_view(second=SecondView.WEIGHTS)),
    )
    line("100,000 jagged steps", frame_rate(window, jagged, MAX_STEPS - 200))
    line("100,000 points", frame_rate(window, scene(100_000, "gradient", rates={"gradient": 0.02})))


if __name__ == "__main__":
    main()
