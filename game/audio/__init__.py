"""Events as sound."""
