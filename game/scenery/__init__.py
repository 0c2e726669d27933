"""Worlds: folders of pictures and sounds. Code calls one scenery, since `World` is the core's."""
