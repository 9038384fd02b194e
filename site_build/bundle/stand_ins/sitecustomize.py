"""Runs first of all, to make the imports after it quicker."""

import gc
import sys
from zipimport import zipimporter


class BytecodeImporter(zipimporter):
    """The stock importer reads and decodes each module an extra time, only to learn its name."""

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


# While the build traces imports, the archive holds sources.
if __file__.endswith(".pyc"):
    sys.path_hooks[sys.path_hooks.index(zipimporter)] = BytecodeImporter
    sys.path_importer_cache.clear()
# Starting makes no garbage worth collecting. `boot.start` turns it back on.
gc.disable()
