"""The site for any WSGI server. It is in production unless GROUPING_ENV says otherwise."""

from grouping.standalone import environment
from grouping.standalone.startup import load_site

environment.set_default("ENV", "production")
application = load_site()
