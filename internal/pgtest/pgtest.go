// Package pgtest gives a test a PostgreSQL database of its own.
package pgtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Database returns the URL of a new, empty database on the server that
// TEST_POSTGRES names. Without one the test is skipped, except in CI.
func Database(tb testing.TB) string {
	tb.Helper()
	server := os.Getenv("TEST_POSTGRES")
	if server == "" && os.Getenv("CI") == "" {
		tb.Skip("set TEST_POSTGRES to a postgres:// URL whose user can create databases")
	}
	location, err := url.Parse(server)
	if err != nil || server == "" {
		tb.Fatal("TEST_POSTGRES must be a postgres:// URL")
	}
	name := "gatehouse_test_" + strings.ToLower(rand.Text())
	Exec(tb, server, "CREATE DATABASE "+name)
	tb.Cleanup(func() { Exec(tb, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	location.Path = "/" + name
	return location.String()
}

// Exec runs a statement on a connection of its own.
func Exec(tb testing.TB, location, statement string) {
	tb.Helper()
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, location)
	if err != nil {
		tb.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		tb.Fatal(err)
	}
}
