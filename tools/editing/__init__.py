"""The parts of tools.edit_calendar. docs/calendar.md says how they are used."""
