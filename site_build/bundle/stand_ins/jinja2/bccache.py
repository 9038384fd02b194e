"""Stands in for Jinja's bytecode cache, which imports much. The templates come compiled."""

BytecodeCache = FileSystemBytecodeCache = MemcachedBytecodeCache = None
