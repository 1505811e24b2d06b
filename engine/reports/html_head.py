"""How each of our web pages opens: with a policy that lets it load and run nothing."""

from html import escape


def head(title: str, style: str, pictures: bool = False) -> str:
    """`pictures` allows those that are inside the page."""
    policy = f"default-src 'none'; {'img-src data:; ' * pictures}style-src 'unsafe-inline'"
    lines = (
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title><style>{style}</style>",
    )
    return "\n".join(lines)
