"""Everything that the user can ask for. These tables make the menus, buttons, keys and help."""
