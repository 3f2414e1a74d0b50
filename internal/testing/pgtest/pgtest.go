// Package pgtest gives a test or a benchmark a PostgreSQL database of its own.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Variable holds the URL of a server whose user can create databases.
const Variable = "TEST_POSTGRES"

// Create makes an empty database on a server, and returns its URL.
func Create(server string) (location string, drop func() error, err error) {
	u, err := url.Parse(server)
	if err != nil || server == "" {
		return "", nil, errors.New(Variable + " must be a postgres:// URL")
	}
	name := "gatehouse_test_" + strings.ToLower(rand.Text())
	u.Path = "/" + name
	drop = func() error { return exec(server, "DROP DATABASE "+name+" WITH (FORCE)") }
	return u.String(), drop, exec(server, "CREATE DATABASE "+name)
}

// Database is Create for a test, whose commits do not wait for the disk: one that crashes the server uses Own.
// Without a server the test is skipped, except in CI.
func Database(tb testing.TB) string {
	tb.Helper()
	if os.Getenv(Variable) == "" && os.Getenv("CI") == "" {
		tb.Skip("set " + Variable + " to a postgres:// URL whose user can create databases")
	}
	location, drop, err := Create(os.Getenv(Variable))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := drop(); err != nil {
			tb.Error(err)
		}
	})
	Exec(tb, location, `DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET synchronous_commit = off', current_database()); END $$`)
	return location
}

// Exec runs a statement on a connection of its own.
func Exec(tb testing.TB, location, statement string) {
	tb.Helper()
	if err := exec(location, statement); err != nil {
		tb.Fatal(err)
	}
}

func exec(location, statement string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, location)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
