"""The root of every error that is the user's to mend, and so is shown as words and never as a traceback."""


class Complaint(Exception):
    pass
