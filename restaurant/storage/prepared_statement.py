"""Statements that every turn runs, compiled once and sent straight to the driver."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect, Insert, Select, Update, exc

type Parameters = Mapping[str, Any]
type Converter = Callable[[Any], Any] | None


class _Compiled(NamedTuple):
    sql: str
    is_positional: bool
    constants: dict[str, Any]  # Literals and column defaults.
    bind_converters: list[tuple[str, Converter]]
    result_converters: list[tuple[int, Callable[[Any], Any]]]


class PreparedStatement:
    """`Connection.execute` costs several times what SQLite takes to run a keyed statement.

    SQLAlchemy still compiles the SQL and converts the values. An insert or an update sets the
    columns that `parameters` names. `in_` is not supported, since its SQL varies with its values.
    """

    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update) -> None:
        self._statement = statement
        self._variants: dict[tuple[str, ...], _Compiled] = {}

    def execute(self, tx: Connection, parameters: Parameters) -> None:
        self._run(tx, parameters)

    def insert_row(self, tx: Connection, parameters: Parameters) -> int:
        """Returns the generated primary key, which only PostgreSQL returns as a row."""
        cursor, _ = self._run(tx, parameters)
        return int(cursor.fetchone()[0] if cursor.description else cursor.lastrowid)

    def fetch_rows(self, tx: Connection, parameters: Parameters) -> list[Any]:
        cursor, compiled = self._run(tx, parameters)
        rows = [list(row) for row in cursor.fetchall()]
        for row in rows:
            for index, convert in compiled.result_converters:
                row[index] = convert(row[index])
        return rows

    def fetch_value(self, tx: Connection, parameters: Parameters) -> Any:
        """Returns the first column of the first row, or None if there is no row."""
        rows = self.fetch_rows(tx, parameters)
        return rows[0][0] if rows else None

    def _run(self, tx: Connection, parameters: Parameters) -> tuple[Any, _Compiled]:
        dialect = tx.dialect
        key = (dialect.name, *parameters)
        if not (compiled := self._variants.get(key)):
            compiled = self._variants[key] = self._compile(dialect, list(parameters))
        values = {**compiled.constants, **parameters}
        bound = [
            convert(values[name]) if convert else values[name]
            for name, convert in compiled.bind_converters
        ]
        names = (name for name, _ in compiled.bind_converters)
        driver_error = dialect.loaded_dbapi.Error
        try:
            cursor = tx.connection.cursor()
            cursor.execute(
                compiled.sql,
                bound if compiled.is_positional else dict(zip(names, bound, strict=True)),
            )
        except driver_error as error:
            if dialect.is_disconnect(error, tx.connection, None):
                tx.invalidate(error)
                tx.engine.dispose()  # The pool's idle connections are lost too.
            raise exc.DBAPIError.instance(compiled.sql, None, error, driver_error) from error
        return cursor, compiled

    def _compile(self, dialect: Dialect, names: list[str]) -> _Compiled:
        statement = self._statement
        is_select = isinstance(statement, Select)
        compiled: Any = statement.compile(dialect=dialect, column_keys=None if is_select else names)
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        constants |= {column.key: column.default.arg for column in compiled.insert_prefetch}
        columns = statement.selected_columns if isinstance(statement, Select) else ()
        result_converters = (
            column.type.dialect_impl(dialect).result_processor(dialect, None) for column in columns
        )
        return _Compiled(
            compiled.string,
            compiled.positional,
            constants,
            [
                (name, binds[name].type.dialect_impl(dialect).bind_processor(dialect))
                for name in compiled.positiontup or binds
            ],
            [(index, convert) for index, convert in enumerate(result_converters) if convert],
        )
