"""One record for every error, warning and note, worded from a catalogue in French and English."""

from sortilege.diagnostics.catalogue import Phrase, counted, message
from sortilege.diagnostics.record import Diagnostic, Report, Span, tally
from sortilege.diagnostics.suggestions import suggest

__all__ = ["Diagnostic", "Phrase", "Report", "Span", "counted", "message", "suggest", "tally"]
