"""The double-dummy search, compiled by Numba to machine code that works on raw memory.

Nothing here checks its input: `smazzata.analysis.workspace` is the only way in. Only `layout` and `loader`
are imported by a running program; the rest is read by the process that compiles it (`build`).

    machine    the few instructions that Python has no word for
    bits       sets of cards
    position   a position, a trick in progress, and the moves that are worth trying
    bounds     tricks that are certain without search
    cache      what has been proved already
    features   what the move-ordering network sees
    ordering   which card to try first
    search     the search itself
    questions  what Python asks of it
"""
