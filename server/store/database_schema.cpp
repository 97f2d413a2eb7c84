#include "server/store/database_schema.hpp"

#include <array>

namespace baize::server {
namespace {

// Times are in milliseconds since 1970, by the database's clock. A step that takes several statements is a
// function, so that it costs one round trip, and holds no lock while a node thinks or is frozen.
constexpr std::string_view nodes_version_1 = R"(
  CREATE FUNCTION now_ms() RETURNS BIGINT LANGUAGE SQL
    AS 'SELECT CAST(EXTRACT(EPOCH FROM statement_timestamp()) * 1000 AS BIGINT)';

  CREATE TABLE notes (name TEXT PRIMARY KEY, bytes BYTEA NOT NULL);

  -- Until `wary_until`, a node strikes no other off: the database may have been away for them all.
  CREATE TABLE nodes (term BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, id TEXT NOT NULL,
    address TEXT NOT NULL, lease_end BIGINT NOT NULL, wary_until BIGINT NOT NULL);

  -- `state` is live, finished or damaged. A live match whose owner is not among the nodes is anyone's to take.
  -- `writer` is the epoch that last added to the log. `takers` counts the nodes that have taken the match
  -- since one last got as far as hosting it.
  CREATE TABLE matches (code TEXT PRIMARY KEY, state TEXT NOT NULL, owner BIGINT NOT NULL DEFAULT 0,
    epoch BIGINT NOT NULL DEFAULT 0, writer BIGINT NOT NULL DEFAULT 0, takers INTEGER NOT NULL DEFAULT 0,
    size BIGINT NOT NULL DEFAULT 0, seats BYTEA NOT NULL DEFAULT '', closed BIGINT NOT NULL DEFAULT 0)
    WITH (fillfactor = 70);
  CREATE INDEX live_matches ON matches (owner) WHERE state = 'live';
  CREATE INDEX finished_matches ON matches (closed) WHERE state = 'finished';
  CREATE INDEX codes_without_ids ON matches (RIGHT(code, 9));

  -- A log is its pieces, in order. They are the bytes of the file that a data folder would have.
  CREATE TABLE pieces (code TEXT NOT NULL, start BIGINT NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (code, start));
  ALTER TABLE pieces ALTER bytes SET STORAGE EXTERNAL;

  -- Only one process can listen at an address, so an earlier term there is over.
  CREATE FUNCTION join_nodes(wanted_id TEXT, my_address TEXT, lease BIGINT) RETURNS nodes LANGUAGE plpgsql AS $$
  DECLARE me nodes;
  BEGIN
    LOCK TABLE nodes IN SHARE ROW EXCLUSIVE MODE;
    DELETE FROM nodes WHERE address = my_address;
    INSERT INTO nodes (id, address, lease_end, wary_until)
      SELECT COALESCE(NULLIF(wanted_id, ''), name), my_address, now_ms() + lease, now_ms() + lease
      FROM generate_series(1, (SELECT COUNT(*) + 1 FROM nodes)) AS n,
        LATERAL (SELECT CASE WHEN n <= 26 THEN chr(96 + CAST(n AS INTEGER)) ELSE 'n' || n END) AS names (name)
      WHERE name NOT IN (SELECT id FROM nodes) ORDER BY n LIMIT 1
      RETURNING * INTO me;
    RETURN me;
  END $$;

  -- Returns the nodes, among which the caller is not if it has been struck off.
  CREATE FUNCTION renew_lease(my_term BIGINT, lease BIGINT) RETURNS SETOF nodes LANGUAGE plpgsql AS $$
  DECLARE wary BIGINT;
  BEGIN
    UPDATE nodes SET lease_end = now_ms() + lease,
        wary_until = CASE WHEN lease_end < now_ms() + lease / 2 THEN now_ms() + lease ELSE wary_until END
      WHERE term = my_term RETURNING wary_until INTO wary;
    IF wary <= now_ms() THEN DELETE FROM nodes WHERE lease_end < now_ms(); END IF;
    RETURN QUERY SELECT * FROM nodes ORDER BY term;
  END $$;

  -- Returns false if the write is refused. It may be repeated, with the same bytes or more, and an earlier try
  -- may arrive after a later one.
  CREATE FUNCTION append(my_term BIGINT, my_code TEXT, my_epoch BIGINT, at BIGINT, added BYTEA, new_seats BYTEA,
    is_last BOOLEAN) RETURNS BOOLEAN LANGUAGE plpgsql AS $$
  DECLARE was matches;
  BEGIN
    IF at = 0 THEN
      INSERT INTO matches (code, state, owner, epoch, writer)
        SELECT my_code, 'live', term, my_epoch, my_epoch FROM nodes WHERE term = my_term ON CONFLICT DO NOTHING;
      IF NOT FOUND THEN RETURN FALSE; END IF;
    END IF;
    SELECT * INTO was FROM matches WHERE code = my_code FOR UPDATE;
    IF NOT FOUND OR was.size < at THEN RETURN FALSE; END IF;
    IF was.epoch <> my_epoch THEN RETURN FALSE; END IF;
    IF was.writer = my_epoch AND was.size > at + LENGTH(added) THEN RETURN TRUE; END IF;

    IF added <> '' THEN
      IF was.size > at THEN
        DELETE FROM pieces WHERE code = my_code AND start >= at;
        UPDATE pieces SET bytes = SUBSTRING(bytes FOR CAST(at - start AS INTEGER))
          WHERE code = my_code AND start + LENGTH(bytes) > at;
      END IF;
      INSERT INTO pieces VALUES (my_code, at, added);
      was.size := at + LENGTH(added);
      was.writer := my_epoch;
    END IF;
    UPDATE matches SET size = was.size, writer = was.writer, takers = 0,
        seats = CASE WHEN is_last THEN '' ELSE COALESCE(NULLIF(new_seats, ''), seats) END,
        state = CASE WHEN is_last THEN 'finished' ELSE state END,
        closed = CASE WHEN is_last THEN now_ms() ELSE closed END
      WHERE code = my_code;
    RETURN TRUE;
  END $$
)";

constexpr std::array nodes_migrations{nodes_version_1};

}  // namespace

Result<> prepare_database(Sql& sql) {
  return in_transaction(sql, Use::changing, [&] {
    // A host may have made the schema for a user who could not.
    if (!sql.any("SELECT 1 FROM pg_namespace WHERE nspname = 'baize'")) sql.run("CREATE SCHEMA baize");
    return migrate(sql, "node_versions", nodes_migrations);
  });
}

}  // namespace baize::server
