"""Lastday's table: the stage of life, the runner's sheet, the dice and the story."""
