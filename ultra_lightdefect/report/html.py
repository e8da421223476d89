"""Rendering the HTML templates. It needs only Jinja, so that the edge install can do it."""

import base64
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ultra_lightdefect import __version__


def render_template(template: str, **values: Any) -> str:
    """Render `templates/<template>.html.jinja`. The `values` are escaped, and imported macros see them too."""
    environment = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters["data_url"] = _encode_data_url
    environment.globals.update(zip=zip, version=__version__, **values)
    return environment.get_template(f"{template}.html.jinja").render()


def _encode_data_url(content: bytes, image_subtype: str) -> str:
    return f"data:image/{image_subtype};base64,{base64.b64encode(content).decode()}"
