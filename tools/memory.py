"""How much memory this process has needed."""


def peak_megabytes() -> float:
    """On Linux."""
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
