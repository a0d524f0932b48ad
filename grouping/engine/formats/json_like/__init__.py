"""The forgiving reader of JSON, JSON5 and YAML, whatever their parts are called."""
