package app

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gatehouse/bot"
	"gatehouse/bot/discord"
	"gatehouse/bot/internal/hosting"
	"gatehouse/bot/internal/menu"
	"gatehouse/bot/internal/people"
	"gatehouse/bot/telegram"
	"gatehouse/games/kit/typed"
	"gatehouse/internal/backup"
	"gatehouse/internal/config"
	"gatehouse/store"
	"gatehouse/store/postgres"
)

// An ownerOrder is a change to the admins: an invitation with a code, or else the end of an account's rights.
type ownerOrder struct {
	Invite typed.Code
	Revoke people.Account
}

// carryOut returns the admins that are appointed afterwards.
func (o ownerOrder) carryOut(ctx context.Context, db store.Store) (appointed []people.Account, err error) {
	until := time.Now().Add(people.InvitationLife)
	err = db.Update(ctx, func(tx store.Tx) error {
		if o.Invite != 0 {
			people.InvitationRecord.Put(tx, people.Invitation{Code: o.Invite, Until: until})
		} else if !people.Dismiss(tx, o.Revoke) {
			return fmt.Errorf("%s is not among the admins made by this command: %v", o.Revoke, people.Appointed.Value(tx))
		}
		appointed = people.Appointed.Value(tx)
		return nil
	})
	return appointed, err
}

// takeOrders is the route on the store's socket by which an order reaches a file that the server has locked.
func takeOrders(host *hosting.Host) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var order ownerOrder
		var appointed []people.Account
		err := json.NewDecoder(r.Body).Decode(&order)
		if err == nil {
			appointed, err = order.carryOut(r.Context(), host.Store)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusConflict)
			return
		}
		host.RereadAdmins(r.Context())
		_ = json.NewEncoder(w).Encode(appointed) // the asker finds the answer cut short
	}
}

func (o ownerOrder) sendToServer(ctx context.Context, path string) (appointed []people.Account, err error) {
	order, err := json.Marshal(o)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://gatehouse/owner", bytes.NewReader(order))
	if err != nil {
		return nil, err
	}
	answer, err := fetch(backup.Client(path), request)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(answer, &appointed)
	return appointed, err
}

// deliver carries an order out, whether the store is served or not.
func (hosted gameList) deliver(cmd *cobra.Command, c config.Config, o ownerOrder) (appointed []people.Account, err error) {
	ctx := cmd.Context()
	if !postgres.IsURL(c.StoreLocation) {
		if appointed, err := o.sendToServer(ctx, c.StoreLocation); !errors.Is(err, backup.ErrUnserved) {
			return appointed, err
		}
	}
	if err := requireWorld(ctx, c); err != nil {
		return nil, err
	}
	db, err := hosted.openUpgraded(ctx, c, slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)))
	if err != nil {
		return nil, err
	}
	appointed, err = o.carryOut(ctx, db)
	return appointed, errors.Join(err, db.Close())
}

func (hosted gameList) revokeAdmin(cmd *cobra.Command, c config.Config, text string) error {
	account := people.ParseAccount(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if slices.Contains(c.Admins, account.String()) {
		return fmt.Errorf("%s is in the admins setting: take it out there first, and restart the bot", account)
	}
	if _, err := hosted.deliver(cmd, c, ownerOrder{Revoke: account}); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s is no longer an admin.\n", account)
	return nil
}

func (hosted gameList) inviteAdmin(cmd *cobra.Command, c config.Config) error {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // never fails
	code, out := typed.NewCode(binary.LittleEndian.Uint64(seed[:])), cmd.OutOrStdout()
	appointed, err := hosted.deliver(cmd, c, ownerOrder{Invite: code})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Send the bot this in a private chat within %.0f minutes, and you become an admin:\n\n    /admin %s\n\n",
		people.InvitationLife.Minutes(), code)
	if err := printLinks(cmd, c, code); err != nil {
		return err
	}
	fmt.Fprintln(out, "The code works once, and for anybody who has it. Any earlier code has stopped working.")
	if len(appointed) > 0 {
		fmt.Fprintf(out, "Admins made this way: %v. `gatehouse owner --revoke ACCOUNT` removes one.\n", appointed)
	}
	return nil
}

// A linker is an adapter that can tell the way to its private chat.
type linker interface {
	PrivateLink(ctx context.Context, text string) (string, error)
}

var _, _ linker = (*telegram.Adapter)(nil), (*discord.Adapter)(nil)

func printLinks(cmd *cobra.Command, c config.Config, code typed.Code) error {
	c.WebListen = config.Off // a running bot has that port
	platforms, err := adapters(cmd, c, http.NewServeMux())
	for _, adapter := range platforms {
		platform, links := adapter.(linker)
		if !links {
			continue
		}
		if link, err := platform.PrivateLink(cmd.Context(), code.String()); err != nil {
			fmt.Fprintf(cmd.OutOrStdout(), "There is no link for %s, which cannot be reached: %v\n", adapter.Platform(), err)
		} else {
			fmt.Fprintf(cmd.OutOrStdout(), "On %s, open %s\n", adapter.Platform(), link)
		}
	}
	return err
}

// warnWithoutAdmin tells the operator if no admin is on a platform that runs. The local page's made-up one does not count.
func warnWithoutAdmin(engine bot.Engine, running []bot.Adapter, log *slog.Logger) {
	public := false
	for _, adapter := range running {
		if adapter.Platform() == menu.Page {
			continue
		}
		if admins, _ := engine.Admins(adapter.Platform()); len(admins) > 0 {
			return
		}
		public = true
	}
	if public {
		log.Warn("there is no admin, so alerts and reports reach nobody: run `gatehouse owner` to become one")
	}
}

// fetch returns the body of a good answer, or else that of a bad one as the error.
func fetch(client *http.Client, request *http.Request) ([]byte, error) {
	answer, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	if err == nil && answer.StatusCode != http.StatusOK {
		err = fmt.Errorf("the server answers: %s", bytes.TrimSpace(body))
	}
	return body, err
}
