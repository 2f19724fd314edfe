"""The list of actions. Each takes the hall and its own dice."""

ACTIONS = []


def action(often, *, edits=True, mouse=False, any_scene=False):
    """Outside presenting, one that `edits` may change the open scene, or else `any_scene`."""

    def add(function):
        function.edits, function.mouse, function.any_scene = edits, mouse, any_scene
        ACTIONS.extend([function] * often)
        return function

    return add
