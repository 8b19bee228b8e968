"""From a registry to files for other programs.

`protocol.py` says what an exporter of a kind's entries is. `json_schema.py` and `typescript.py` describe a
whole registry, and each build runs them.
"""

from sortilege.exporters.csv import export_csv
from sortilege.exporters.protocol import Exporter

# The suffix of the file that the user asks for chooses the exporter.
EXPORTERS: dict[str, Exporter] = {".csv": export_csv}
