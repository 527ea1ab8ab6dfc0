"""YAML with every scalar a string, so `012` stays 012, and every mistake tied to its line."""

from __future__ import annotations

from collections.abc import Collection, Iterator

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode


class _Untyped(yaml.CBaseLoader):
    def resolve(self, *_: object) -> str:
        """No tag is ever looked at, and working one out for each node slows every start."""
        return ""


class Entry:
    """One mapping in a file. Reading a key reports what is wrong with it, and carries on."""

    def __init__(self, node: Node, file: str, mistakes: list[str], keys: Collection[str]) -> None:
        self.file, self.mistakes = file, mistakes
        self.line = node.start_mark.line + 1
        self.nodes: dict[str, Node] = {}
        if not isinstance(node, MappingNode):
            self.complain("expected `key: value` lines here")
            return
        for key, value in node.value:
            name = str(key.value)
            if name in self.nodes:
                self.complain(f"`{name}` is given twice", key)
            elif keys and name not in keys:
                self.complain(f"unknown key `{name}`{did_you_mean(name, keys)}", key)
            self.nodes[name] = value

    def place(self, key: str = "") -> str:
        node = self.nodes.get(key)
        return f"{self.file}:{node.start_mark.line + 1 if node else self.line}"

    def complain(self, problem: str, at: Node | str = "") -> None:
        place = self.place(at) if isinstance(at, str) else f"{self.file}:{at.start_mark.line + 1}"
        self.mistakes.append(f"{place}: {problem}")

    def text(self, key: str, *, required: bool = False) -> str:
        node = self.nodes.get(key)
        if node is not None and not isinstance(node, ScalarNode):
            self.complain(f"`{key}` must be text; put it in quotes if it begins with {{ or [", key)
            return ""
        value: str = node.value.strip("\n") if node else ""
        if required and not value:
            self.complain(f"`{key}` is missing")
        return value

    def texts(self, key: str, *, required: bool = False) -> tuple[str, ...]:
        """One text or a list of them."""
        node = self.nodes.get(key)
        if node is None and not required:
            return ()
        if not isinstance(node, SequenceNode):
            value = self.text(key, required=required)
            return (value,) if value else ()
        for item in node.value:
            if not isinstance(item, ScalarNode):
                self.complain(
                    "expected text; put it in quotes if it holds `: ` or begins with {", item
                )
        if required and not node.value:
            self.complain(f"`{key}` is empty", key)
        return tuple(item.value.strip("\n") for item in node.value if isinstance(item, ScalarNode))

    def choice(self, key: str, options: Collection[str], default: str | None = None) -> str:
        value = self.text(key, required=default is None)
        if value and value not in options:
            self.complain(f"`{key}` must be one of {', '.join(options)}, not `{value}`", key)
            value = ""
        return value or default or ""

    def flag(self, key: str) -> bool:
        return self.choice(key, ("true", "false"), "false") == "true"

    def table(self, key: str) -> dict[str, tuple[str, ...]]:
        if key not in self.nodes:
            return {}
        inner = Entry(self.nodes[key], self.file, self.mistakes, ())
        return {name: inner.texts(name) for name in inner.nodes}

    def entries(self, key: str, keys: Collection[str]) -> Iterator[Entry]:
        node = self.nodes.get(key)
        if isinstance(node, SequenceNode):
            yield from (Entry(item, self.file, self.mistakes, keys) for item in node.value)
        elif node is not None and node.value:
            self.complain(f"`{key}` must be a list, each item beginning with `- `", key)


def read_yaml(text: str, file: str, mistakes: list[str], sections: Collection[str]) -> Entry | None:
    try:
        root = yaml.compose(text, _Untyped)
    except yaml.YAMLError as error:
        from condorbot.catalog.yaml_mistakes import explained

        line, problem = explained(error, text)
        mistakes.append(f"{file}:{line}: not valid YAML: {problem}")
        return None
    return Entry(root, file, mistakes, sections) if root else None


def did_you_mean(name: str, options: Collection[str]) -> str:
    from difflib import get_close_matches  # only for mistakes, so not at start-up

    close = get_close_matches(name, options, 1)
    return f"; did you mean `{close[0]}`?" if close else ""
