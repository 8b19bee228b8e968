"""The passes of `compile_packs`, kept from one keystroke to the next.

`build/` does the same across processes and runs, with native libraries that a browser lacks.
"""
