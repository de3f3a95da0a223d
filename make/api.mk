.PHONY: api

api: build $(VENV)/.group-lint ## Record the Python API, and copy its docstrings to the stubs
	$(BIN)/python make/document_stubs.py
	$(BIN)/ruff format --quiet python/rummicore/_core.pyi
	mkdir -p build && $(BIN)/python tests/api.py > build/api.txt
	mv build/api.txt tests/api.txt
