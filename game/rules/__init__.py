"""Pure answers about the game, and the figures behind them. Nothing here holds state."""
