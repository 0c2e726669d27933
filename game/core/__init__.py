"""The deterministic simulation: a world of entities, and the systems that advance it."""
