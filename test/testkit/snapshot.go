package testkit

import (
	"fmt"
	"strings"
	"testing"
)

// Snapshot returns a way to lose all later changes while instances keep running, as a failover to a standby that lags does.
func (d Database) Snapshot(t testing.TB) (loseChanges func()) {
	t.Helper()
	list, begin := `select group_concat(name, ' ') from sqlite_schema where type = 'table' and name not like 'sqlite%'`, `begin immediate;`
	insert := `insert into %[1]s select * from saved_%[1]s;`
	if d.URL != "" {
		list, begin = `select string_agg(tablename, ' ') from pg_tables where schemaname = 'public'`, `begin; set local session_replication_role = replica;`
		insert = `insert into %[1]s overriding system value select * from saved_%[1]s;`
	}
	var tables string
	if err := d.SQL(t).QueryRowContext(t.Context(), list).Scan(&tables); err != nil {
		t.Fatal(err)
	}
	forEachTable := func(statements string) {
		script := begin
		for table := range strings.FieldsSeq(tables) {
			if table != "uptime" { // which heartbeats would insert into meanwhile
				script += fmt.Sprintf(statements, table)
			}
		}
		d.Exec(t, script+`commit`)
	}
	forEachTable(`create table saved_%[1]s as select * from %[1]s;`)
	return func() { forEachTable(`delete from %[1]s;` + insert) }
}
