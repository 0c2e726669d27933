"""From pressing Play to the first round: who runs, with what buttons, and where."""
