FROM python:3.11-slim-bookworm

# 1000 is the user that a Docker Space runs as.
RUN useradd --create-home --uid 1000 hotseat && install -d -o hotseat /app /data /models
USER hotseat
WORKDIR /app
ENV PATH=/app/.venv/bin:$PATH HOTSEAT_HOME=/data HOTSEAT_CACHE=/models PYTHONUNBUFFERED=1

COPY --chown=hotseat requirements.txt .
RUN python -m venv .venv && .venv/bin/pip install --no-cache-dir -r requirements.txt

COPY --chown=hotseat . .
RUN pip install --no-cache-dir --no-deps --editable .
# The models go into the image, so that a container starts with no network. The database stays out.
RUN HOTSEAT_HOME=/app/unused hotseat doctor --fetch && rm -r /app/unused

VOLUME /data
EXPOSE 7860
HEALTHCHECK --start-period=60s CMD python -c "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/readyz' % os.environ.get('PORT', 7860), timeout=10)"
CMD ["sh", "-c", "exec python app.py --host 0.0.0.0 --port ${PORT:-7860}"]
