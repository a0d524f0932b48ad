# The standalone site. docs/deploying.md says how to run it.
FROM python:3.13-slim AS build
# "[ocr]" lets the solver read screenshots.
ARG EXTRAS=""
COPY pyproject.toml README.md LICENSE /source/
COPY grouping /source/grouping
RUN python -m venv /opt/words && /opt/words/bin/pip install --no-cache-dir "/source${EXTRAS}"
# Compiles the indexes now, so that a container starts quickly and needs to write only to /tmp.
RUN XDG_CACHE_HOME=/opt/words/cache /opt/words/bin/python -c \
      "from grouping.engine import generator, solver; solver.warm_up(); generator.warm_up()" \
    && chmod -R a+rX /opt/words/cache

FROM python:3.13-slim
COPY --from=build /opt/words /opt/words
RUN useradd --uid 10001 --create-home words
USER 10001
# Production refuses to start without a key. One made in a container would be lost with it.
ENV PATH=/opt/words/bin:$PATH XDG_CACHE_HOME=/opt/words/cache GROUPING_ENV=production PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["python", "-c", \
  "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); \
  c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["word-grouping", "serve", "--host", "0.0.0.0"]
