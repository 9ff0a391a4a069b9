openapi: 3.0.3
info:
  title: Digit Duel
  version: "1"
  description: |
    An arithmetic match, in turns or as a race, with ratings, a daily challenge, rooms and groups; and a scorer for a 52-card deck.

    * An answer always has all its fields: a missing value is `null`, and an empty list `[]`. Later releases may add
      fields, routes, event types, error codes and reasons, so ignore what you do not know.
    * In a request, `null` is the same as leaving the field out, an empty body is `{}`, and `Content-Type` is
      not looked at. A body may be 64 KiB long.
    * A match's id is enough to read it, unless it is a group's. To change it, send a token as `Authorization: Bearer dd_…`.
    * A token stands for an account. What is said here of a token's seats, keys, user and rooms holds for all the tokens of its account.
    * The token that a server names as its operator's may cancel any match, remove any player, delete any finished match
      outside a room and any user, and do all that a room's host may. Of a group's routes and matches, it may only delete the group.
    * A group's member gets `not_allowed` wherever they could meet an outsider, unless the group has `strangers`. So does everyone for
      the rated queue, the leaderboard and the daily challenge, unless the server has `public_play`.
    * Every error is `application/problem+json` with a stable `code`. A 4xx has changed nothing. After a 5xx or a
      lost connection, repeat the request with the same `Idempotency-Key`.
servers:
  - url: /
tags:
  - {name: matches, description: "Creating, reading and ending matches."}
  - {name: moves, description: Playing a match.}
  - {name: lobbies, description: Finding each other by a code.}
  - {name: events, description: "A match's log, as pages or live."}
  - {name: users, description: "A name, a rating and a record for a token."}
  - {name: accounts, description: "Several tokens for one person, their export and their erasure."}
  - {name: competing, description: Rated matches with strangers and the daily challenge.}
  - {name: rooms, description: A class or a tournament under one code.}
  - name: groups
    description: |
      People for whom one account vouches, such as an app's users. To anyone but its host and members, a group and its matches are
      `not_found`. On the host's routes a member gets `not_host`, and a token of the host's that expires gets `not_allowed`.
  - {name: operator, description: Moderating users.}
  - {name: tools, description: Routes that store nothing.}
  - {name: operations, description: For whoever runs the server.}
security:
  - token: []

paths:
  /v1/tokens:
    post:
      operationId: createToken
      tags: [matches]
      summary: Get a token
      description: A token is a secret that stands for you in any number of matches. Nothing is stored until it is used.
      security: [{}]
      responses:
        "201":
          description: A new token.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NewToken"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches:
    post:
      operationId: createMatch
      tags: [matches]
      summary: Create a match
      description: |
        You become the host. With no open seats the match starts at once; otherwise it waits and has a `join_code`.
        If you send no token, the answer has a new one.
      security: [{}, token: []]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CreateMatchRequest"}
            examples:
              oneScreen:
                summary: Two people at one screen
                value: {players: [Alan, Betty], seed: demo-58158}
              bot:
                summary: Against a bot
                value: {players: [Alan], bots: [medium], rules: {finish_round: true}}
              race:
                summary: A race against a bot
                value: {players: [Alan], bots: [easy], rules: {race: true, pause_seconds: 3}}
              online:
                summary: Online, with a clock and hidden hands
                value: {players: [Alan], open_seats: 1, rules: {turn_seconds: 60, hidden_hands: true}}
      responses:
        "201":
          description: The new match.
          headers:
            Location:
              description: The match's path.
              required: true
              schema: {type: string}
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Entry"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    get:
      operationId: listMatches
      tags: [matches]
      summary: List your matches
      description: The matches that your token hosts or has a seat in, newest first.
      parameters:
        - name: status
          in: query
          description: Only matches with this status.
          schema: {$ref: "#/components/schemas/Status"}
        - $ref: "#/components/parameters/Limit"
        - name: cursor
          in: query
          description: The `next_cursor` of the page before.
          schema: {type: string}
      responses:
        "200":
          description: A page of matches.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MatchPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}:
    parameters:
      - $ref: "#/components/parameters/MatchID"
    get:
      operationId: getMatch
      tags: [matches]
      summary: Read a match
      description: Without a token you get the spectator's view.
      security: [{}, token: []]
      parameters:
        - name: If-None-Match
          in: header
          description: An `ETag` from an earlier read.
          schema: {type: string}
      responses:
        "200":
          description: The match as you may see it.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "304":
          description: Your copy is current.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteMatch
      tags: [matches]
      summary: Delete a match
      description: For the host. An active match in which another token has a seat must be cancelled first (`match_active`). A room's match goes only with its room (`match_in_room`).
      responses:
        "204": {description: The match and its log are gone.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/expressions:
    parameters:
      - $ref: "#/components/parameters/MatchID"
    post:
      operationId: playExpression
      tags: [moves]
      summary: Play an expression
      description: |
        Moves for `turn_seat`, which your token must play, or in a race for another `seat` of yours in `to_move`. A wrong
        expression is still a move: the answer is a 200 with its verdict and penalty. A blank one is a skip. Once no person
        is to move, bots move in the same commit. A move is refused for the first of these that fits: the match's
        status, `stale_version`, `stale_round`, `not_your_turn`.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ExpressionRequest"}
      responses:
        "200": {$ref: "#/components/responses/Moved"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/skips:
    parameters:
      - $ref: "#/components/parameters/MatchID"
    post:
      operationId: skip
      tags: [moves]
      summary: Skip a turn
      description: Spends the player's Skip card if there is one, and otherwise draws the penalty.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SkipRequest"}
      responses:
        "200": {$ref: "#/components/responses/Moved"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/resignations:
    parameters:
      - $ref: "#/components/parameters/MatchID"
    post:
      operationId: resign
      tags: [moves]
      summary: Resign, or leave a lobby
      description: Allowed on turn or off it. While the match waits, the seat is open again and later seats move down.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ResignRequest"}
      responses:
        "200": {$ref: "#/components/responses/Changed"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/start:
    parameters:
      - $ref: "#/components/parameters/MatchID"
    post:
      operationId: startMatch
      tags: [lobbies]
      summary: Start with those who are seated
      description: For the host. It takes two players, one of them a person (`too_few_players`).
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Changed"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/cancel:
    parameters:
      - $ref: "#/components/parameters/MatchID"
    post:
      operationId: cancelMatch
      tags: [matches]
      summary: Finish a match with no winners
      description: For the host, while the match waits or is active. A room's host may not cancel a match in which they play.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CancelRequest"}
      responses:
        "200": {$ref: "#/components/responses/Changed"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/rematch:
    parameters:
      - $ref: "#/components/parameters/MatchID"
    post:
      operationId: rematch
      tags: [matches]
      summary: Offer or accept a rematch
      description: |
        For a player of a casual match (`no_rematch`) that was played and has finished.
        The answer is about the **new** match. The first
        caller hosts it; it has the same rules and bots, and keeps a seat for each other person, which that person
        takes by the same call. Calling again changes nothing. An offer that its last person leaves is cancelled, and
        once an offer has ended or been deleted without being played, the next caller makes a new one. If it was played
        without you, you get `lobby_closed`; if it was played and then deleted, `not_found`. Someone who was removed gets
        `not_in_match` and has no seat kept; if that leaves one player, they get `too_few_players`.
      responses:
        "200": {$ref: "#/components/responses/Changed"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/players/{player_id}:
    parameters:
      - $ref: "#/components/parameters/MatchID"
      - {name: player_id, in: path, required: true, schema: {type: string, format: uuid}}
    delete:
      operationId: removePlayer
      tags: [lobbies]
      summary: Remove a person
      description: |
        For the host of a casual match. In a lobby it frees the seat, and in play it resigns that player. Unless it is the
        caller's own, their token then gets `not_in_match` for joining this match or its rematches, which keep no seat for it.
      parameters:
        - name: status
          in: query
          description: Refuse with `match_waiting`, `match_active` or `match_finished` unless the match has this status.
          schema: {type: string, enum: [waiting, active]}
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Changed"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/events:
    parameters:
      - $ref: "#/components/parameters/MatchID"
    get:
      operationId: listEvents
      tags: [events]
      summary: Read a match's log
      security: [{}, token: []]
      parameters:
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of events, oldest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/EventPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/games/{game}:
    parameters:
      - $ref: "#/components/parameters/MatchID"
      - {name: game, in: path, required: true, description: From 1., schema: {type: integer}}
    get:
      operationId: reviewGame
      tags: [events]
      summary: Review a finished game
      description: |
        Each turn beside the best play. A game that has not finished is a 404. Under `hidden_hands` it is
        `match_active` until the match has finished.
      security: [{}, token: []]
      responses:
        "200":
          description: The game, turn by turn.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Review"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/matches/{id}/stream:
    parameters:
      - $ref: "#/components/parameters/MatchID"
    get:
      operationId: streamMatch
      tags: [events]
      summary: Follow a match live
      description: |
        Server-sent events. The `data` of each message is an `Update` with at most 200 events and the match as it
        is now; its `id` is the last `seq` in it, or the match's version if it has no events. The first message is
        sent at once, with the events after `Last-Event-ID`, or else after `after`, or else none. From then on
        each event comes once and in order. A comment is sent after 6 seconds without a message.

        The stream outlasts the match's end, so that it can bring `rematch_offered`. It closes when the match is
        deleted, your token ends, the server stops, or you have not read for 10 seconds: connect again with the last `id`.
        `EventSource` cannot send a token, so it gets the spectator's view; players use `fetch`.
      security: [{}, token: []]
      parameters:
        - $ref: "#/components/parameters/After"
        - name: Last-Event-ID
          in: header
          description: The `id` of the last message that you handled.
          schema: {type: integer, minimum: 0}
      responses:
        "200":
          description: The stream. The schema is that of each message's `data`.
          content:
            text/event-stream:
              schema: {$ref: "#/components/schemas/Update"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/lobbies/{code}:
    parameters:
      - $ref: "#/components/parameters/JoinCode"
    get:
      operationId: getLobby
      tags: [lobbies]
      summary: Look up a join code
      description: |
        Once the match has started, only its host and players find it here; once it has finished, nobody does. For a day
        after the lobby closes, the problem has `match_id` and `match_status`, here and on joining, and the try is no miss.
      security: [{}, token: []]
      responses:
        "200":
          description: The match that the code belongs to.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/lobbies/{code}/players:
    parameters:
      - $ref: "#/components/parameters/JoinCode"
    post:
      operationId: joinLobby
      tags: [lobbies]
      summary: Take an open seat
      description: |
        The match starts when its last seat is taken. Joining again with the same token and name changes nothing
        and gets the first answer's events, so a client that sends a token can retry safely. A token that the host has
        removed gets `not_in_match`.
      security: [{}, token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JoinRequest"}
      responses:
        "201":
          description: You have a seat.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Entry"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/me:
    put:
      operationId: setName
      tags: [users]
      summary: Give your token a name
      description: Makes the token a user, or renames it. Names need not be unique. If you send no token, the answer has a new one.
      security: [{}, token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NameRequest"}
      responses:
        "200":
          description: Your user.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/UserEntry"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    get:
      operationId: getMe
      tags: [users]
      summary: Read your user
      responses:
        "200": {$ref: "#/components/responses/User"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteMe
      tags: [users]
      summary: Delete your user
      description: |
        Resigns your rated and daily matches, ends your ticket, and removes your name, ratings and daily ranks. In those
        matches you become "Former player". Your results still count for your opponents, and the token can start again.
      responses:
        "204": {description: The token has no user now.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/me/stream:
    get:
      operationId: streamMyMatches
      tags: [events]
      summary: Follow all your matches live
      description: |
        Server-sent events, for any token. First come its unfinished matches (the newest 200), and then any match that it
        hosts or plays, whenever that is created, changes or is deleted. States may be passed over, but never go back, and
        the last is always sent. Messages have no ids: after reconnecting you start again. With no match, a comment comes first.
      responses:
        "200":
          description: The stream. The schema is that of each message's `data`.
          content:
            text/event-stream:
              schema: {$ref: "#/components/schemas/MatchNews"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/me/rooms:
    get:
      operationId: listRoomSummaries
      tags: [rooms]
      summary: List your rooms, without their members
      description: The rooms that your token hosts or is in, newest first.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - {name: cursor, in: query, description: The `next_cursor` of the page before., schema: {type: string}}
      responses:
        "200":
          description: A page of rooms.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RoomSummaryPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/me/tokens:
    post:
      operationId: addToken
      tags: [accounts]
      summary: Make another token for your account
      description: |
        It plays the same seats and replays the same keys. A token that expires cannot make one (`not_allowed`), and an account has
        at most 50 in force (`limit_reached`).
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TokenRequest"}
      responses:
        "201": {$ref: "#/components/responses/IssuedToken"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    get:
      operationId: listTokens
      tags: [accounts]
      summary: List your account's tokens
      description: Those in force, oldest first.
      responses:
        "200":
          description: The tokens, without their secrets.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TokenList"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: withdrawOtherTokens
      tags: [accounts]
      summary: Withdraw all your other tokens
      description: Not for a token that expires (`not_allowed`).
      responses:
        "204": {description: Only the caller's token is left.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/me/tokens/{id}:
    parameters:
      - {name: id, in: path, required: true, description: "A token's `id`, or `current` for the caller's own.", schema: {type: string}}
    delete:
      operationId: withdrawToken
      tags: [accounts]
      summary: Withdraw a token
      description: |
        Within two seconds it gets `unauthorized` everywhere, for good, and its streams close. A token that expires can withdraw
        only itself (`not_allowed`). Once the last one is withdrawn, nobody can use the account.
      responses:
        "204": {description: The token is withdrawn.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/me/export:
    get:
      operationId: exportMe
      tags: [accounts]
      summary: Download all that is stored about your account
      responses:
        "200": {$ref: "#/components/responses/Export"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/me/erasure:
    post:
      operationId: eraseMe
      tags: [accounts]
      summary: Erase your account
      description: |
        Every token is withdrawn at once, so a repeat gets `unauthorized`. A job then resigns your matches, deletes your user, the rooms
        that you host and the matches in which nobody else sat, and takes you out of other rooms. Where a match stays you become
        "Former player", and your names and refused text leave its log. It is not for a token that expires (`not_allowed`), and
        the host of a group must delete that first (`hosts_group`).
      responses:
        "202": {$ref: "#/components/responses/Erasing"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/users:
    get:
      operationId: findUsers
      tags: [operator]
      summary: Find users by name
      description: For the operator (`not_operator`). The shortest names come first.
      parameters:
        - {name: name, in: query, required: true, description: "The start of the name, in any case.", schema: {type: string}}
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The users.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/UserList"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/users/{id}:
    parameters:
      - $ref: "#/components/parameters/UserID"
    get:
      operationId: getUser
      tags: [users]
      summary: Read a user
      security: [{}, token: []]
      responses:
        "200": {$ref: "#/components/responses/User"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}
    patch:
      operationId: moderateUser
      tags: [operator]
      summary: Rename or hide a user
      description: |
        For the operator (`not_operator`). The name also replaces theirs in their rated and daily matches, and stays whatever anyone
        else sends. A hidden user is on no leaderboard or daily ranking. Both outlast `DELETE /v1/me`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ModerateUserRequest"}
      responses:
        "200": {$ref: "#/components/responses/User"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteUser
      tags: [operator]
      summary: Delete a user, as the operator
      description: As `DELETE /v1/me`. Anyone but the operator gets `not_operator`.
      responses:
        "204": {description: The user is deleted.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/users/{id}/export:
    parameters:
      - $ref: "#/components/parameters/UserID"
    get:
      operationId: exportUser
      tags: [operator]
      summary: Download all that is stored about a user's account
      description: For the operator (`not_operator`).
      responses:
        "200": {$ref: "#/components/responses/Export"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/users/{id}/erasure:
    parameters:
      - $ref: "#/components/parameters/UserID"
    post:
      operationId: eraseUser
      tags: [operator]
      summary: Erase a user's account
      description: As `POST /v1/me/erasure`, for the operator (`not_operator`).
      responses:
        "202": {$ref: "#/components/responses/Erasing"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/leaderboard:
    get:
      operationId: getLeaderboard
      tags: [users]
      summary: List the best users
      description: Those who are not provisional and have played a rated match in the last 30 days. A tie goes to the older user.
      security: [{}, token: []]
      parameters:
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The leaders, best first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Leaderboard"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/queue:
    put:
      operationId: enterQueue
      tags: [competing]
      summary: Wait for a rated match
      description: |
        Takes a ticket or renews it; it needs a user (`no_user`). A ticket lapses after 10 seconds, so repeat this every
        three. Your token's stream brings the match at once. While you have an unfinished rated match you get that, and no ticket.
      responses:
        "200": {$ref: "#/components/responses/QueuePlace"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: leaveQueue
      tags: [competing]
      summary: Stop waiting
      description: The answer is `left`, or `paired` if it came too late.
      responses:
        "200": {$ref: "#/components/responses/QueuePlace"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/daily:
    post:
      operationId: beginDaily
      tags: [competing]
      summary: Begin today's challenge
      description: A one-seat race of five games, with the same digits for everyone. It needs a user (`no_user`), who has one attempt a day, by UTC.
      responses:
        "200":
          description: You have had today's attempt. This is its match, with no events.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Update"}
        "201":
          description: Your attempt has begun.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Update"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    get:
      operationId: getDaily
      tags: [competing]
      summary: Read a day's ranking
      description: Attempts that were won, by fewest turns, then least time over those turns, then the earlier finish. A later day is a 404.
      security: [{}, token: []]
      parameters:
        - {name: date, in: query, description: By UTC; today if not given., schema: {type: string, format: date}}
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The ranking.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Daily"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms:
    post:
      operationId: createRoom
      tags: [rooms]
      summary: Create a room
      description: |
        You become its host. If you send no token, the answer has a new one. Only a group's host may give its `group_id`, and
        to anyone but them and its members that room and its matches are a 404.
      security: [{}, token: []]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CreateRoomRequest"}
      responses:
        "201":
          description: The new room.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RoomEntry"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    get:
      operationId: listRooms
      tags: [rooms]
      summary: List your rooms
      description: The rooms that your token hosts or is in, newest first, each with all its members. A page ends early rather than pass 10,000 members. `GET /v1/me/rooms` is much smaller.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - {name: cursor, in: query, description: The `next_cursor` of the page before., schema: {type: string}}
      responses:
        "200":
          description: A page of rooms.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RoomPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/join:
    post:
      operationId: joinRoom
      tags: [rooms]
      summary: Join a room
      description: |
        A token is one member, so joining again changes nothing, and works even if the room is locked or has finished. To a newcomer
        a locked or full room is `room_closed`. A token that the host removed gets `not_in_room`, as does anyone outside a room's
        group. Wrong codes count towards the same limit as a lobby's.
      security: [{}, token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JoinRoomRequest"}
      responses:
        "201":
          description: You are a member.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RoomEntry"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}:
    parameters:
      - $ref: "#/components/parameters/RoomID"
    get:
      operationId: getRoom
      tags: [rooms]
      summary: Read a room
      security: [{}, token: []]
      parameters:
        - $ref: "#/components/parameters/Leaders"
      responses:
        "200": {$ref: "#/components/responses/Room"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    patch:
      operationId: lockRoom
      tags: [rooms]
      summary: Lock or unlock a room
      description: For the host.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LockRequest"}
      responses:
        "200": {$ref: "#/components/responses/Room"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteRoom
      tags: [rooms]
      summary: Delete a room
      description: For the host. Its matches go too; the last of many thousands may take some seconds more.
      responses:
        "204": {description: The room is gone.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}/stream:
    parameters:
      - $ref: "#/components/parameters/RoomID"
    get:
      operationId: streamRoom
      tags: [rooms]
      summary: Follow a room live
      description: |
        Server-sent events with the room's latest state: at once, and then at most four times a second. Larger messages come
        less often: a full room's once a second. With `leaders` up to 20 it stays under 5 kB a second. It closes when the room is deleted.
      security: [{}, token: []]
      parameters:
        - $ref: "#/components/parameters/Leaders"
      responses:
        "200":
          description: The stream. The schema is that of each message's `data`.
          content:
            text/event-stream:
              schema: {$ref: "#/components/schemas/RoomNews"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}/queue:
    parameters:
      - $ref: "#/components/parameters/RoomID"
    put:
      operationId: enterRoomQueue
      tags: [rooms]
      summary: Wait for a match in the room
      description: |
        As `PUT /v1/queue`, for a member. Tickets are paired while the room is active. Once it has finished this is
        `room_finished`, unless your match is still going on. An active solo room answers `paired` at once, with your unfinished
        match or a new one.
      responses:
        "200": {$ref: "#/components/responses/QueuePlace"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: leaveRoomQueue
      tags: [rooms]
      summary: Stop waiting in the room
      responses:
        "200": {$ref: "#/components/responses/QueuePlace"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}/start:
    parameters:
      - $ref: "#/components/parameters/RoomID"
    post:
      operationId: startRoom
      tags: [rooms]
      summary: Start a room
      description: For the host. Pairing and the room's time begin. A repeat changes nothing.
      responses:
        "200": {$ref: "#/components/responses/Room"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}/finish:
    parameters:
      - $ref: "#/components/parameters/RoomID"
    post:
      operationId: finishRoom
      tags: [rooms]
      summary: Finish a room
      description: For the host. Matches that are under way play out, and count; a solo match expires once it has had no move for ten minutes. A repeat changes nothing.
      responses:
        "200": {$ref: "#/components/responses/Room"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}/members/{member_id}:
    parameters:
      - $ref: "#/components/parameters/RoomID"
      - {name: member_id, in: path, required: true, schema: {type: string, format: uuid}}
    patch:
      operationId: renameMember
      tags: [rooms]
      summary: Rename a member
      description: For the host. The name holds for the standings, for later matches, and for their unfinished one, which gets a new `ETag` but no event.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NameRequest"}
      responses:
        "200": {$ref: "#/components/responses/Room"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: removeMember
      tags: [rooms]
      summary: Remove a member, or leave
      description: |
        For the host or that member. It resigns their match and takes them out of the standings; their opponents keep their
        points. If the caller is their opponent, the match is cancelled instead, and counts for nobody.
        Someone who left may join again, but not someone whom the host removed. In a group's room, only the host may do this.
      responses:
        "200": {$ref: "#/components/responses/Room"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}/members/{member_id}/turns:
    parameters:
      - $ref: "#/components/parameters/RoomID"
      - {name: member_id, in: path, required: true, schema: {type: string, format: uuid}}
    get:
      operationId: listMemberTurns
      tags: [rooms]
      summary: List a member's turns
      description: |
        For the host or that member, newest first, from their last 1,000 matches. Turns that have been played in an unfinished match are included, but the host
        gets none of a match that they play in, or that has hidden hands, until it ends. The member gets none of the game in play that
        have the present target, since `best` would give it away. A page covers at most 20 matches, so it may be short or empty
        and still have a `next_cursor`.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - {name: cursor, in: query, description: The `next_cursor` of the page before., schema: {type: string}}
      responses:
        "200":
          description: A page of turns.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MemberTurnPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}/removals:
    parameters:
      - $ref: "#/components/parameters/RoomID"
    delete:
      operationId: clearRemovals
      tags: [rooms]
      summary: Let removed members join again
      description: |
        For the host. All who were removed may then join as newcomers do, with no points. Repeating it does no harm.
        A room with 1,000 removals takes nobody new (`room_closed`) until this is done.
      responses:
        "200": {$ref: "#/components/responses/Room"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}/results.csv:
    parameters:
      - $ref: "#/components/parameters/RoomID"
    get:
      operationId: getRoomResults
      tags: [rooms]
      summary: Download the standings
      description: |
        For the host. It is UTF-8 with a byte order mark. A name or an `external_id` with a comma, semicolon or bar is quoted, and a
        formula's sign gets an apostrophe before it at the start of either or after one of those. For a spreadsheet, prefer `results.xlsx`.
      responses:
        "200":
          description: A header and a row for each member.
          content:
            text/csv:
              schema: {type: string, example: "rank,name,points,wins,draws,losses,correct,wrong,skipped,timed_out,no_play,external_id\r\n1,Betty,2,1,0,0,3,1,0,0,0,u-17\r\n"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/rooms/{id}/results.xlsx:
    parameters:
      - $ref: "#/components/parameters/RoomID"
    get:
      operationId: getRoomWorkbook
      tags: [rooms]
      summary: Download the standings as a workbook
      description: For the host. It has the rows and columns of `results.csv`. Names and ids are text, exactly as given, and the rest are numbers.
      responses:
        "200":
          description: One sheet, with a header and a row for each member.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups:
    post:
      operationId: createGroup
      tags: [groups]
      summary: Create a group
      description: |
        You become its host. If you send no token, the answer has a new one. An account hosts at most 100 groups (`limit_reached`).
        A token that expires, and so any member, gets `not_allowed`.
      security: [{}, token: []]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CreateGroupRequest"}
      responses:
        "201":
          description: The new group.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GroupEntry"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    get:
      operationId: listGroups
      tags: [groups]
      summary: List your groups
      description: The groups that your account hosts or is in, newest first.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - {name: cursor, in: query, description: The `next_cursor` of the page before., schema: {type: string}}
      responses:
        "200":
          description: A page of groups.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GroupPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}:
    parameters:
      - $ref: "#/components/parameters/GroupID"
    get:
      operationId: getGroup
      tags: [groups]
      summary: Read a group
      description: For the host and the members.
      responses:
        "200": {$ref: "#/components/responses/Group"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}
    patch:
      operationId: updateGroup
      tags: [groups]
      summary: Change a group
      description: For the host.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/UpdateGroupRequest"}
      responses:
        "200": {$ref: "#/components/responses/Group"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: deleteGroup
      tags: [groups]
      summary: Delete a group
      description: For the host or the operator. It is gone at once, and a job erases its members and deletes its rooms, matches and results.
      responses:
        "202": {description: The deletion has begun.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/members:
    parameters:
      - $ref: "#/components/parameters/GroupID"
    get:
      operationId: listGroupMembers
      tags: [groups]
      summary: List a group's members
      description: For the host. They are in the order in which they were added.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - {name: cursor, in: query, description: The `next_cursor` of the page before., schema: {type: string}}
      responses:
        "200":
          description: A page of members.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GroupMemberPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/members/{external_id}:
    parameters:
      - $ref: "#/components/parameters/GroupID"
      - $ref: "#/components/parameters/ExternalID"
    put:
      operationId: putGroupMember
      tags: [groups]
      summary: Add or rename a member
      description: For the host. A new name reaches their profile and the rooms that are open.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GroupMemberRequest"}
      responses:
        "200": {$ref: "#/components/responses/GroupMember"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: eraseGroupMember
      tags: [groups]
      summary: Erase a member
      description: For the host. It does what `POST /v1/me/erasure` does, and the same `external_id` would then be a new account.
      responses:
        "202": {$ref: "#/components/responses/Erasing"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/members/{external_id}/export:
    parameters:
      - $ref: "#/components/parameters/GroupID"
      - $ref: "#/components/parameters/ExternalID"
    get:
      operationId: exportGroupMember
      tags: [groups]
      summary: Download all that is stored about a member
      description: For the host.
      responses:
        "200": {$ref: "#/components/responses/Export"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/members/{external_id}/tokens:
    parameters:
      - $ref: "#/components/parameters/GroupID"
      - $ref: "#/components/parameters/ExternalID"
    post:
      operationId: addGroupMemberToken
      tags: [groups]
      summary: Make a token for a member
      description: For the host. A member's tokens always expire. Past 50 in force, the oldest is withdrawn.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MemberTokenRequest"}
      responses:
        "201": {$ref: "#/components/responses/IssuedToken"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}
    delete:
      operationId: signOutGroupMember
      tags: [groups]
      summary: Sign a member out everywhere
      description: For the host. Their code still works.
      responses:
        "204": {description: All the member's tokens are withdrawn.}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/members/{external_id}/code:
    parameters:
      - $ref: "#/components/parameters/GroupID"
      - $ref: "#/components/parameters/ExternalID"
    post:
      operationId: renewGroupMemberCode
      tags: [groups]
      summary: Give a member a new code
      description: For the host. The old code ends, and the member is signed out everywhere.
      responses:
        "200": {$ref: "#/components/responses/GroupMember"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/matches:
    parameters:
      - $ref: "#/components/parameters/GroupID"
    post:
      operationId: createGroupMatch
      tags: [groups]
      summary: Arrange a match
      description: |
        For the host. It starts at once, and reaches the members on their tokens' streams. Only the host and the group's
        members can see it.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GroupMatchRequest"}
      responses:
        "201":
          description: The new match.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Update"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/results:
    parameters:
      - $ref: "#/components/parameters/GroupID"
    get:
      operationId: listGroupResults
      tags: [groups]
      summary: Read a group's results
      description: |
        For the host. Every finished match is here within two seconds, and stays when the match is deleted. `seq` counts from 1 with
        no gap, in the order in which results appear, so a reader that keeps the last one gets each once.
      parameters:
        - {name: after, in: query, description: Only results with a higher `seq`., schema: {type: integer, minimum: 0}}
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of results, oldest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GroupResultPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/rooms:
    parameters:
      - $ref: "#/components/parameters/GroupID"
    get:
      operationId: listGroupRooms
      tags: [groups]
      summary: List a group's rooms
      description: For the host and the members, newest first. Members see a room's code before they join it.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - {name: cursor, in: query, description: The `next_cursor` of the page before., schema: {type: string}}
      responses:
        "200":
          description: A page of rooms.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RoomSummaryPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/progress:
    parameters:
      - $ref: "#/components/parameters/GroupID"
    get:
      operationId: getGroupProgress
      tags: [groups]
      summary: Read the members' results by week
      description: For the host. The members are in the order in which they were added.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - {name: cursor, in: query, description: The `next_cursor` of the page before., schema: {type: string}}
      responses:
        "200":
          description: A page of members.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ProgressPage"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/groups/{id}/progress.xlsx:
    parameters:
      - $ref: "#/components/parameters/GroupID"
    get:
      operationId: getGroupProgressWorkbook
      tags: [groups]
      summary: Download the progress as a workbook
      description: |
        For the host. Its columns are `name`, `external_id`, `week`, `matches`, `wins`, `correct`, `wrong`, `skipped`, `timed_out` and
        `no_play`. A group of over 500 members gets `limit_reached`, and is read in pages instead.
      responses:
        "200":
          description: One sheet, with a header and a row for each member and week in which they played.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/sign-ins:
    post:
      operationId: signIn
      tags: [groups]
      summary: Sign in with a member's code
      description: The token lasts 12 hours. Wrong codes count towards the same limit as a lobby's.
      security: [{}, token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SignInRequest"}
      responses:
        "201":
          description: You are signed in.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SignIn"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/site:
    get:
      operationId: getSite
      tags: [operations]
      summary: What this server offers
      security: [{}]
      responses:
        "200":
          description: The settings that a client needs.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Site"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/expressions/check:
    post:
      operationId: checkExpression
      tags: [tools]
      summary: Judge an expression without playing it
      security: [{}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
      responses:
        "200":
          description: The verdict that a move would get.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Check"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/expressions/solve:
    post:
      operationId: solve
      tags: [tools]
      summary: Find the best play
      description: No expression makes the target with more of the digits. The same question always gets the same answer.
      security: [{}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SolveRequest"}
      responses:
        "200":
          description: The best play, if there is any.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Solution"}
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /v1/decks/score:
    post:
      operationId: scoreDeck
      tags: [tools]
      summary: Score a deck
      description: The body is JSON, text or one uploaded file; its content decides which, whatever its label.
      security: [{}]
      parameters:
        - name: format
          in: query
          description: "`text` is the contest's output. It is also chosen by an `Accept` that prefers `text/plain` to JSON."
          schema: {type: string, enum: [json, text]}
        - name: strict
          in: query
          description: "`false` allows any 52 cards, not just four of each rank."
          schema: {type: boolean, default: true}
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string}
            example: 3 7 Q 8 5 10 K 8 J Q 6 Q J 8 7 3 10 4 K 9 6 7 A 4 J A 10 9 10 Q A K 7 2 5 2 5 9 3 K 6 8 J 6 5 4 2 A 4 3 2 9
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/Cards"
                - type: object
                  required: [cards]
                  properties:
                    cards: {$ref: "#/components/schemas/Cards"}
            example:
              cards: [3, 7, Q, 8, 5, 10, K, 8, J, Q, 6, Q, J, 8, 7, 3, 10, 4, K, 9, 6, 7, A, 4, J, A, 10, 9, 10, Q, A, K, 7, 2, 5, 2,
                5, 9, 3, K, 6, 8, J, 6, 5, 4, 2, A, 4, 3, 2, 9]
          multipart/form-data:
            schema:
              type: object
              properties:
                deck: {type: string, format: binary}
      responses:
        "200":
          description: The scores.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/DeckResult"}
            text/plain:
              schema: {type: string}
              example: |
                Player A scores 2 point(s).
                Player A: 2 point(s).
                Player B: 0 point(s).
        "400": {$ref: "#/components/responses/Malformed"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Failure"}

  /healthz:
    get:
      operationId: health
      tags: [operations]
      summary: Is the process alive?
      security: [{}]
      responses:
        "200": {$ref: "#/components/responses/Healthy"}
        default: {$ref: "#/components/responses/Failure"}
  /readyz:
    get:
      operationId: readiness
      tags: [operations]
      summary: Can this instance commit?
      security: [{}]
      responses:
        "200": {$ref: "#/components/responses/Healthy"}
        default: {$ref: "#/components/responses/Failure"}
  /metrics:
    get:
      operationId: metrics
      tags: [operations]
      summary: Metrics for Prometheus
      security: [{}]
      responses:
        "200":
          description: The text exposition format.
          content:
            text/plain:
              schema: {type: string}
              example: digitduel_streams 12
        default: {$ref: "#/components/responses/Failure"}
  /openapi.yaml:
    get:
      operationId: contract
      tags: [operations]
      summary: This contract
      security: [{}]
      responses:
        "200":
          description: The OpenAPI document.
          content:
            application/yaml:
              schema: {type: object}
        default: {$ref: "#/components/responses/Failure"}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: "`dd_` and 43 characters of base64url. You get one from `POST /v1/tokens`, or by creating or joining a match."

  parameters:
    MatchID:
      name: id
      in: path
      required: true
      schema: {type: string, format: uuid}
    RoomID:
      name: id
      in: path
      required: true
      schema: {type: string, format: uuid}
    UserID:
      name: id
      in: path
      required: true
      schema: {type: string, format: uuid}
    GroupID:
      name: id
      in: path
      required: true
      schema: {type: string, format: uuid}
    ExternalID:
      name: external_id
      in: path
      required: true
      description: The host's own id for the member, percent-encoded. It has 1-128 characters and no control characters, and is compared exactly.
      schema: {type: string}
    JoinCode:
      name: code
      in: path
      required: true
      description: Six characters of Crockford's base 32, such as `7GQ2KD`, in any case or width. One address may miss 60 times a minute.
      schema: {type: string}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        Makes a retry safe: 1-255 characters, bare or in double quotes, fresh for each change that you intend. It
        needs a token. A repeat changes nothing, and gets the first call's status, `move` and `events` with the
        match as it is now. The same key with another request is `idempotency_key_reused`.
      schema: {type: string}
    After:
      name: after
      in: query
      description: Only events with a higher `seq`.
      schema: {type: integer, minimum: 0}
    Leaders:
      name: leaders
      in: query
      description: Keep `members` to the first so many, and yourself.
      schema: {type: integer, minimum: 0, maximum: 200, default: 200}
    Limit:
      name: limit
      in: query
      description: The most items on a page.
      schema: {type: integer, minimum: 1, maximum: 200, default: 50}

  headers:
    ETag:
      description: Changes with the match and with what the viewer may see of it.
      required: true
      schema: {type: string}
    IdempotentReplayed:
      description: Present if this answer repeats an earlier one with the same `Idempotency-Key`.
      schema: {type: string, enum: ["true"]}

  responses:
    Moved:
      description: The move is stored.
      headers:
        Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/MoveResult"}
    Changed:
      description: The change is stored.
      headers:
        Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Update"}
    User:
      description: The user.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/User"}
    Room:
      description: The room as you may see it.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Room"}
    QueuePlace:
      description: What your ticket has come to.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/QueuePlace"}
    IssuedToken:
      description: The new token.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/IssuedToken"}
    Export:
      description: One document, sent as it is read. If the server fails meanwhile, the connection breaks before its end.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Export"}
    Group:
      description: The group as you may see it.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Group"}
    GroupMember:
      description: The member.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/GroupMember"}
    Erasing:
      description: The tokens are withdrawn, and the rest follows.
    Healthy:
      description: It is.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Health"}
    Malformed:
      description: "`malformed_json`"
      content: &problem
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Unauthorized:
      description: "`unauthorized`: the token is malformed, has expired or been withdrawn, or is missing where one is needed."
      content: *problem
    Forbidden:
      description: "`not_in_match`, `not_in_room`, `not_host`, `not_operator` or `not_allowed`"
      content: *problem
    NotFound:
      description: "`not_found`"
      content: *problem
    Conflict:
      description: |
        It is not allowed now: `not_your_turn`, `stale_version`, `stale_round`, `match_waiting`, `match_active`,
        `match_finished`, `already_resigned`, `lobby_closed`, `name_taken`, `too_few_players`, `no_user`, `no_rematch`,
        `match_in_room`, `room_closed`, `room_finished`, `limit_reached` or `hosts_group`.
      content: *problem
    Invalid:
      description: "`invalid_request`, `invalid_deck` or `idempotency_key_reused`; `errors` names each fault."
      content: *problem
    Failure:
      description: |
        Any route can answer 405 `method_not_allowed`, 408 `request_timeout`, 413 `body_too_large`,
        429 `rate_limited`, 500 `internal` or 503 `unavailable`.
      headers:
        Retry-After:
          description: With 429 and 503, the seconds to wait.
          schema: {type: integer}
      content: *problem

  schemas:
    CreateMatchRequest:
      type: object
      description: |
        Players, bots and open seats come to 2-8, in that order, and at least one is for a person. A race may also have
        one player alone, for practice.
      additionalProperties: false
      properties:
        players:
          type: array
          nullable: true
          description: The names that your token plays. A host need not play.
          items: {$ref: "#/components/schemas/Name"}
          x-go-type-skip-optional-pointer: true
        bots:
          type: array
          nullable: true
          items: {$ref: "#/components/schemas/BotLevel"}
          x-go-type-skip-optional-pointer: true
        open_seats: {type: integer, nullable: true, minimum: 0, maximum: 8, description: How many more may join by code.}
        rules: {$ref: "#/components/schemas/RulesRequest"}
        seed:
          type: string
          nullable: true
          description: |
            Printable text that fixes all chance: 1-64 characters of ASCII, or as many others as fit in 64 bytes of UTF-8.
            Not allowed with both hidden hands and open seats.
    RulesRequest:
      type: object
      nullable: true
      description: The options that differ from the defaults.
      additionalProperties: false
      properties:
        starting_hand_size: {type: integer, nullable: true, minimum: 1, maximum: 12, description: "Digits dealt for each game; 4 if not given."}
        wins_needed: {type: integer, nullable: true, minimum: 1, maximum: 9, description: "Games that win the match; 3 if not given."}
        penalty_digits: {type: integer, nullable: true, minimum: 0, maximum: 5, description: "Digits drawn for a mistake or a skip; 2 if not given."}
        target_min: {type: integer, nullable: true, minimum: 1, maximum: 99, description: "The lowest target; 1 if not given."}
        target_max: {type: integer, nullable: true, minimum: 1, maximum: 99, description: "The highest target; 9 if not given."}
        finish_round: {type: boolean, nullable: true, description: "Play out the round in which a hand empties, so that several can win."}
        turn_seconds: {type: integer, nullable: true, minimum: 0, maximum: 86400, description: "5-86400 seconds for a turn or a race's round, or 0 for no clock."}
        hidden_hands: {type: boolean, nullable: true, description: Others see only how many digits a player holds.}
        race:
          type: boolean
          nullable: true
          description: Everyone gets the same digits and plays each round at once. Not with `finish_round` or `hidden_hands`.
        pause_seconds: {type: integer, nullable: true, minimum: 0, maximum: 30, description: "The wait before each deal, the first too; 0 if not given."}
        operators: {allOf: [{$ref: "#/components/schemas/Operators"}], nullable: true, description: All four if not given.}
        clearable_targets:
          type: boolean
          nullable: true
          description: Draw each target from those that empty some hand, or failing that, that some hand can make. Not with `hidden_hands`.
        show_value: {type: boolean, nullable: true, description: "Off asks clients not to show the value of what is being typed; on if not given."}
    ExpressionRequest:
      type: object
      required: [expression]
      additionalProperties: false
      properties:
        expression: {$ref: "#/components/schemas/Expression"}
        version: {type: integer, nullable: true, minimum: 0, description: Refuse with `stale_version` unless the match is at this version.}
        game: {type: integer, nullable: true, minimum: 0, description: Refuse with `stale_round` unless this game is being played.}
        round: {type: integer, nullable: true, minimum: 0, description: Refuse with `stale_round` unless this round is being played.}
        seat: {type: integer, nullable: true, minimum: 0, maximum: 7, description: "Move for this seat, or refuse with `not_your_turn` if it is not to move."}
      example: {expression: 5+1}
    SkipRequest:
      type: object
      additionalProperties: false
      properties:
        version: {type: integer, nullable: true, minimum: 0, description: Refuse with `stale_version` unless the match is at this version.}
        game: {type: integer, nullable: true, minimum: 0, description: Refuse with `stale_round` unless this game is being played.}
        round: {type: integer, nullable: true, minimum: 0, description: Refuse with `stale_round` unless this round is being played.}
        seat: {type: integer, nullable: true, minimum: 0, maximum: 7, description: "Move for this seat, or refuse with `not_your_turn` if it is not to move."}
      example: {}
    ResignRequest:
      type: object
      additionalProperties: false
      properties:
        seat: {type: integer, nullable: true, minimum: 0, maximum: 7, description: Needed only if your token still plays several.}
        status: {$ref: "#/components/schemas/StatusGuard"}
      example: {seat: 0}
    CancelRequest:
      type: object
      additionalProperties: false
      properties:
        status: {$ref: "#/components/schemas/StatusGuard"}
      example: {}
    StatusGuard:
      type: string
      nullable: true
      enum: [waiting, active, null]
      description: Refuse with `match_waiting`, `match_active` or `match_finished` unless the match has this status.
      x-go-type: "*string"
      x-go-type-skip-optional-pointer: true
    JoinRequest:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
      example: {name: Betty}
    NameRequest:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
      example: {name: Betty}
    CreateRoomRequest:
      type: object
      description: Options that are left out are those of a rated match, which is a race with a clock of 60 seconds and pauses of 3. A solo room's have no clock and no pause.
      required: [name]
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        rules: {$ref: "#/components/schemas/RulesRequest"}
        minutes: {type: integer, nullable: true, minimum: 1, maximum: 20160, description: "How long the room runs from its start; 1440 if not given, and no more unless it is solo."}
        solo: {type: boolean, nullable: true, description: "Each member plays one-seat races, and sees only themselves. It is for homework."}
        group_id: {type: string, format: uuid, nullable: true, description: "A group that you host, whose members alone may join."}
      example: {name: Year 7, rules: {operators: "+-"}, minutes: 20}
    JoinRoomRequest:
      type: object
      description: The name is required, except of a group's member, who has the one that their host gave.
      required: [code]
      additionalProperties: false
      properties:
        code: {type: string, description: "Seven characters, read as a lobby's code is."}
        name: {$ref: "#/components/schemas/Name"}
      example: {code: 7GQ2KDX, name: Betty}
    LockRequest:
      type: object
      required: [locked]
      additionalProperties: false
      properties:
        locked: {type: boolean, x-go-type: "*bool"}
      example: {locked: true}
    TokenRequest:
      type: object
      additionalProperties: false
      properties:
        label: {type: string, nullable: true, description: "Up to 64 characters, by which to know it in the list."}
        minutes: {type: integer, nullable: true, minimum: 1, maximum: 525600, description: "When it expires. Without this, it lasts."}
      example: {label: Phone}
    ModerateUserRequest:
      type: object
      description: What is left out stays as it is.
      additionalProperties: false
      properties:
        name: {type: string, nullable: true, description: 1-32 characters.}
        hidden: {type: boolean, nullable: true}
      example: {name: Player 7, hidden: true}
    CreateGroupRequest:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: {type: string, description: 1-64 characters.}
        strangers: {type: boolean, nullable: true, description: "Whether its members may meet people outside it; `false` if not given."}
      example: {name: My app}
    UpdateGroupRequest:
      type: object
      description: What is left out stays as it is.
      additionalProperties: false
      properties:
        name: {type: string, nullable: true}
        strangers: {type: boolean, nullable: true}
      example: {strangers: true}
    GroupMemberRequest:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name:
          type: string
          description: |
            1-64 characters, which need not be unique. The member has this name among other people, whatever they send. A seat or a
            room shortens it to 32, and numbers a look-alike.
      example: {name: Ada Lovelace}
    MemberTokenRequest:
      type: object
      additionalProperties: false
      properties:
        minutes: {type: integer, nullable: true, minimum: 1, maximum: 525600, description: "When it expires; 720 if not given."}
      example: {minutes: 60}
    SignInRequest:
      type: object
      required: [code]
      additionalProperties: false
      properties:
        code: {type: string, description: "Ten characters, read as a lobby's code is."}
      example: {code: 7GQ2K-DX9BM}
    GroupMatchRequest:
      type: object
      description: Members and bots come to 2-8, in that order. A race may also have one member alone.
      required: [members]
      additionalProperties: false
      properties:
        members: {type: array, items: {type: string}, description: "The `external_id` of each, by seat."}
        bots:
          type: array
          nullable: true
          items: {$ref: "#/components/schemas/BotLevel"}
          x-go-type-skip-optional-pointer: true
        rules: {$ref: "#/components/schemas/RulesRequest"}
        seed: {type: string, nullable: true, description: As for any match.}
      example: {members: [u-17], bots: [easy], rules: {turn_seconds: 60}}
    CheckRequest:
      type: object
      required: [expression]
      additionalProperties: false
      properties:
        expression: {$ref: "#/components/schemas/Expression"}
        digits:
          type: array
          nullable: true
          description: The hand. Without it, any number may be used.
          minItems: 1
          maxItems: 40
          items: {$ref: "#/components/schemas/Digit"}
          x-go-type-skip-optional-pointer: true
        target: {type: integer, nullable: true, minimum: 1, maximum: 99, description: "Without it, any value is correct."}
        operators: {allOf: [{$ref: "#/components/schemas/Operators"}], nullable: true, description: "Without it, all four."}
      example: {expression: 7 − 2, digits: [7, 2, 1], target: 6}
    SolveRequest:
      type: object
      required: [digits, target]
      additionalProperties: false
      properties:
        digits:
          type: array
          minItems: 1
          maxItems: 40
          items: {$ref: "#/components/schemas/Digit"}
        target: {type: integer, minimum: 1, maximum: 99}
        max_digits: {type: integer, nullable: true, minimum: 1, maximum: 40, description: Use no more digits than this.}
        operators: {allOf: [{$ref: "#/components/schemas/Operators"}], nullable: true, description: "Without it, all four."}
      example: {digits: [3, 3, 8, 8], target: 24}
    Cards:
      type: array
      description: 52 cards, as names, ranks or objects.
      items:
        oneOf:
          - type: string
          - {type: integer, minimum: 2, maximum: 10}
          - type: object
            additionalProperties: true
            description: "The card is in `card`, `rank`, `code`, `face`, `name` or `value`. Other fields are ignored."
      x-go-type: "[]any"

    Name:
      type: string
      x-go-type-skip-optional-pointer: true
      description: |
        1-32 characters once trimmed, with no control characters, and unique in its match whatever the case.
        The name of someone who joins must also not look like anyone there.
    Expression:
      type: string
      maxLength: 500
      description: Digits, `+ - * /` and brackets, in any common spelling. Blank means a skip.
      x-go-type: "*string"
    Operators:
      type: string
      description: |
        The operators that an expression may use. With `+-`, multiplying or dividing in any spelling is a
        `syntax_error`, and so is an implied product such as `2(3)`. Signs and brackets are always allowed.
      enum: ["+-*/", "+-"]
      x-enum-varnames: [All, PlusMinus]
    Digit: {type: integer, minimum: 1, maximum: 9}
    Status: {type: string, enum: [waiting, active, finished]}
    Kind:
      type: string
      description: |
        What a match counts for: nothing, the rating, the day's ranking, a room's standings, or a group's results. In all but
        `casual`, no player can undo a result, running out of time twice in a row resigns you, and others do not see what you typed:
        they get `normalized` as the `expression`, and for `syntax_error` and `not_in_hand` no text of yours at all.
      enum: [casual, rated, daily, room, group]
    BotLevel:
      type: string
      description: A bot plays as many digits as it can, up to two (`easy`), three (`medium`) or all (`hard`).
      enum: [easy, medium, hard]
    Verdict:
      type: string
      description: Of the first five, an expression gets the first that applies.
      enum: [syntax_error, not_in_hand, division_by_zero, wrong_result, correct, skipped, timed_out]

    NewToken:
      type: object
      required: [token]
      properties:
        token: {type: string, pattern: "^dd_[A-Za-z0-9_-]{43}$"}
      example: {token: dd_0000000000000000000000000000000000000000000}
    Entry:
      type: object
      description: The answer to creating or joining a match.
      required: [match, events, token]
      properties:
        match: {$ref: "#/components/schemas/Match"}
        events: {$ref: "#/components/schemas/Events"}
        token: {type: string, description: "The token that you sent, or a new one. Keep it: it cannot be looked up."}
    Update:
      type: object
      description: What happened, and the match as it is now.
      required: [events, match]
      properties:
        events: {$ref: "#/components/schemas/Events"}
        match: {$ref: "#/components/schemas/Match"}
    MoveResult:
      type: object
      description: Your move, all the events of its commit (the move first), and the match as it is now.
      required: [move, events, match]
      properties:
        move: {$ref: "#/components/schemas/MoveEvent"}
        events: {$ref: "#/components/schemas/Events"}
        match: {$ref: "#/components/schemas/Match"}
    MatchPage:
      type: object
      required: [matches, next_cursor]
      properties:
        matches: {type: array, items: {$ref: "#/components/schemas/Match"}}
        next_cursor: {type: string, nullable: true, description: "`null` on the last page."}
    EventPage:
      type: object
      required: [events, has_more]
      properties:
        events: {$ref: "#/components/schemas/Events"}
        has_more: {type: boolean}

    Match:
      type: object
      required: [id, kind, room_id, group_id, status, version, rules, players, open_seats, join_code, has_join_code, your_seats, is_host,
        order, game, round, target, turn_seat, to_move, deadline, games, winners, finish_reason, seed_hash, custom_seed, seed, rematch_id,
        rematch_by, created_at, updated_at]
      properties:
        id: {type: string, format: uuid}
        kind: {$ref: "#/components/schemas/Kind"}
        room_id: {type: string, format: uuid, nullable: true}
        group_id: {type: string, format: uuid, nullable: true}
        status: {$ref: "#/components/schemas/Status"}
        version: {type: integer, description: The `seq` of the latest event.}
        rules: {$ref: "#/components/schemas/Rules"}
        players: {type: array, items: {$ref: "#/components/schemas/Player"}, description: By seat.}
        open_seats: {type: integer, description: Seats still to be taken; 0 unless the match waits.}
        join_code: {type: string, nullable: true, description: "Shown to the host and the players, while the match waits."}
        has_join_code: {type: boolean, description: "Whether it waits and has a code, shown to you or not. A rematch has none."}
        your_seats: {type: array, items: {type: integer}, description: "The seats of your token, resigned ones too."}
        is_host: {type: boolean}
        order: {type: array, items: {type: integer}, description: The seats in playing order; empty until the start.}
        game: {type: integer, description: "From 1; 0 until the first deal. In a pause, the game that has ended."}
        round: {type: integer, description: From 1 in each game; 0 until the first deal.}
        target: {type: integer, nullable: true, description: "`null` unless the match is active, and in a pause."}
        turn_seat:
          type: integer
          nullable: true
          description: |
            The first of `to_move`, in playing order, that your token plays, or else the first of all. `null` unless the
            match is active, and in a pause.
        to_move: {type: array, items: {type: integer}, description: "The seats that may move now, ascending. In a race there can be several."}
        deadline: {type: string, format: date-time, nullable: true, description: "When the turn or the race's round runs out, if there is a clock; in a pause, when the deal comes."}
        games: {type: array, items: {$ref: "#/components/schemas/Game"}, description: The finished games.}
        winners: {type: array, items: {type: integer}}
        finish_reason: {type: string, nullable: true, enum: [won, resigned, cancelled, expired, null], x-go-type: string}
        seed_hash: {type: string, description: "The seed's SHA-256, in hex."}
        custom_seed: {type: boolean, description: "Whether the host chose the seed, and so can know every draw."}
        seed: {type: string, nullable: true, description: "Shown once the match has finished and, for a daily match, its day has ended."}
        rematch_id: {type: string, format: uuid, nullable: true, description: The latest rematch that was offered.}
        rematch_by:
          type: array
          nullable: true
          description: The seats, in this match, of whoever offered it.
          items: {type: integer}
          x-go-type-skip-optional-pointer: true
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
      example:
        id: 019b54a0-6c00-7a51-8d0e-3f2b6c1d9e47
        kind: casual
        room_id: null
        group_id: null
        status: active
        version: 4
        rules: {starting_hand_size: 4, wins_needed: 3, penalty_digits: 2, target_min: 1, target_max: 9, finish_round: false, turn_seconds: 0, hidden_hands: false,
          race: false, pause_seconds: 0, operators: "+-*/", clearable_targets: false, show_value: true}
        players:
          - {id: 5b1f0c1e-8a43-4f0b-9d55-0a6f3c2e7b11, seat: 0, name: Alan, user_id: null, external_id: null, bot_level: null, wins: 0, hand: [5, 7, 7, 6], hand_size: 4, has_skip_card: false,
            resigned: false, resign_reason: null, timeouts: 0, is_host: true}
          - {id: c7d2a9e4-31b6-4c8f-a2e0-94b7d1f05c62, seat: 1, name: Betty, user_id: null, external_id: null, bot_level: null, wins: 0, hand: [2, 1], hand_size: 2, has_skip_card: false,
            resigned: false, resign_reason: null, timeouts: 0, is_host: true}
        open_seats: 0
        join_code: null
        has_join_code: false
        your_seats: [0, 1]
        is_host: true
        order: [1, 0]
        game: 1
        round: 1
        target: 6
        turn_seat: 0
        to_move: [0]
        deadline: null
        games: []
        winners: []
        finish_reason: null
        seed_hash: ac1822e99ae5bebdf44084fdc7e973c1ba629923ee76140fcd10cfc8a4096de5
        custom_seed: true
        seed: null
        rematch_id: null
        rematch_by: null
        created_at: "2026-12-25T08:00:00Z"
        updated_at: "2026-12-25T08:00:07.25Z"
    Rules:
      type: object
      description: The options in force; `RulesRequest` says what each means.
      required: [starting_hand_size, wins_needed, penalty_digits, target_min, target_max, finish_round, turn_seconds, hidden_hands,
        race, pause_seconds, operators, clearable_targets, show_value]
      properties:
        starting_hand_size: {type: integer}
        wins_needed: {type: integer}
        penalty_digits: {type: integer}
        target_min: {type: integer}
        target_max: {type: integer}
        finish_round: {type: boolean}
        turn_seconds: {type: integer}
        hidden_hands: {type: boolean}
        race: {type: boolean}
        pause_seconds: {type: integer}
        operators: {$ref: "#/components/schemas/Operators"}
        clearable_targets: {type: boolean}
        show_value: {type: boolean}
    Player:
      type: object
      required: [id, seat, name, user_id, external_id, bot_level, wins, hand, hand_size, has_skip_card, resigned, resign_reason, timeouts, is_host]
      properties:
        id: {type: string, format: uuid, description: "Stays the same when seats move down in a lobby. In a room's match, the member's id."}
        seat: {type: integer}
        name: {type: string}
        user_id: {type: string, format: uuid, nullable: true, description: "In a rated or daily match, until the user is deleted."}
        external_id: {type: string, nullable: true, description: "In a match of a group or its rooms, for the host, until the member is erased."}
        bot_level: {type: string, nullable: true, enum: [easy, medium, hard, null], x-go-type: BotLevel}
        wins: {type: integer}
        hand: {$ref: "#/components/schemas/Digits"}
        hand_size: {type: integer}
        has_skip_card: {type: boolean}
        resigned: {type: boolean}
        resign_reason:
          type: string
          nullable: true
          description: "`null` unless `resigned`. It was their own wish, a host's or the operator's, or their time ran out twice in a row."
          enum: [resigned, removed, timed_out, null]
          x-go-type: string
        timeouts: {type: integer, description: "Their latest turns that ran out in a row. Two resign them, except in a casual match, which expires once every person has three."}
        is_host: {type: boolean, description: Whether the host's token plays this seat.}
    Digits:
      type: array
      nullable: true
      description: Under `hidden_hands`, `null` for a seat that you do not play, until the match has finished.
      items: {$ref: "#/components/schemas/Digit"}
      x-go-type-skip-optional-pointer: true
    Game:
      type: object
      required: [game, winners, rounds]
      properties:
        game: {type: integer}
        winners: {type: array, items: {type: integer}}
        rounds: {type: integer}

    Events: {type: array, items: {$ref: "#/components/schemas/Event"}}
    Event:
      description: An entry in a match's log. `seq` counts from 1 without gaps.
      oneOf:
        - $ref: "#/components/schemas/MatchCreatedEvent"
        - $ref: "#/components/schemas/PlayerJoinedEvent"
        - $ref: "#/components/schemas/PlayerLeftEvent"
        - $ref: "#/components/schemas/GameStartedEvent"
        - $ref: "#/components/schemas/RoundStartedEvent"
        - $ref: "#/components/schemas/MoveEvent"
        - $ref: "#/components/schemas/GameFinishedEvent"
        - $ref: "#/components/schemas/PlayerResignedEvent"
        - $ref: "#/components/schemas/ClockRestartedEvent"
        - $ref: "#/components/schemas/PauseStartedEvent"
        - $ref: "#/components/schemas/MatchFinishedEvent"
        - $ref: "#/components/schemas/RematchOfferedEvent"
      discriminator:
        propertyName: type
        mapping:
          match_created: "#/components/schemas/MatchCreatedEvent"
          player_joined: "#/components/schemas/PlayerJoinedEvent"
          player_left: "#/components/schemas/PlayerLeftEvent"
          game_started: "#/components/schemas/GameStartedEvent"
          round_started: "#/components/schemas/RoundStartedEvent"
          move: "#/components/schemas/MoveEvent"
          game_finished: "#/components/schemas/GameFinishedEvent"
          player_resigned: "#/components/schemas/PlayerResignedEvent"
          clock_restarted: "#/components/schemas/ClockRestartedEvent"
          pause_started: "#/components/schemas/PauseStartedEvent"
          match_finished: "#/components/schemas/MatchFinishedEvent"
          rematch_offered: "#/components/schemas/RematchOfferedEvent"
    MatchCreatedEvent:
      type: object
      required: [seq, type, at]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [match_created]}
        at: {type: string, format: date-time}
    PlayerJoinedEvent:
      type: object
      description: Only for those who take a seat after the match was created.
      required: [seq, type, at, seat, player_id, name]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [player_joined]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        player_id: {type: string, format: uuid}
        name: {type: string}
    PlayerLeftEvent:
      type: object
      description: A player gave a seat back while the match waited.
      required: [seq, type, at, seat, player_id, name, removed]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [player_left]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        player_id: {type: string, format: uuid}
        name: {type: string}
        removed: {type: boolean, description: Whether a host or the operator did it.}
    GameStartedEvent:
      type: object
      required: [seq, type, at, game, hands, skip_cards]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [game_started]}
        at: {type: string, format: date-time}
        game: {type: integer}
        hands:
          type: array
          description: By seat. A resigned player is dealt nothing.
          items: {$ref: "#/components/schemas/Digits"}
          x-go-type: "[]Digits"
        skip_cards: {type: array, items: {type: integer}, description: The seats that start this game with a Skip card.}
    RoundStartedEvent:
      type: object
      required: [seq, type, at, game, round, target]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [round_started]}
        at: {type: string, format: date-time}
        game: {type: integer}
        round: {type: integer}
        target: {type: integer}
    MoveEvent:
      type: object
      required: [seq, type, at, game, round, seat, player_id, verdict, message, reason, arguments, expression, normalized, value,
        used, drawn, skip_card_used, hand, hand_size]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [move]}
        at: {type: string, format: date-time}
        game: {type: integer}
        round: {type: integer}
        seat: {type: integer}
        player_id: {type: string, format: uuid}
        verdict: {$ref: "#/components/schemas/Verdict"}
        message: {type: string, description: A sentence for the player. Everyone may read it.}
        reason: {allOf: [{$ref: "#/components/schemas/Reason"}], nullable: true, description: A move from an older release may have `null`.}
        arguments: {$ref: "#/components/schemas/Arguments"}
        expression: {type: string, nullable: true, description: As typed; `null` for a skip or a timeout.}
        normalized: {type: string, nullable: true, description: "As read, in ASCII with every `*` written."}
        value: {type: string, nullable: true, description: "A whole number or a fraction, such as `-7/2`."}
        used: {type: array, items: {$ref: "#/components/schemas/Digit"}, description: "The digits that left the hand, in the order typed."}
        drawn: {$ref: "#/components/schemas/Digits"}
        skip_card_used: {type: boolean}
        hand: {$ref: "#/components/schemas/Digits"}
        hand_size: {type: integer, description: "Like `hand`, after the move."}
      example:
        seq: 4
        type: move
        at: "2026-12-25T08:00:07.25Z"
        game: 1
        round: 1
        seat: 1
        player_id: c7d2a9e4-31b6-4c8f-a2e0-94b7d1f05c62
        verdict: correct
        message: 5+1 is 6.
        reason: correct
        arguments: {expression: 5+1, value: "6"}
        expression: 5 + 1
        normalized: 5+1
        value: "6"
        used: [5, 1]
        drawn: []
        skip_card_used: false
        hand: [2, 1]
        hand_size: 2
    GameFinishedEvent:
      type: object
      description: The next game, if there is one, starts in the same commit, or else its pause does.
      required: [seq, type, at, game, winners, rounds, wins, expired_skip_cards]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [game_finished]}
        at: {type: string, format: date-time}
        game: {type: integer}
        winners: {type: array, items: {type: integer}}
        rounds: {type: integer}
        wins: {type: array, items: {type: integer}, description: "Games won so far, by seat."}
        expired_skip_cards: {type: array, items: {type: integer}, description: The seats whose card went unspent.}
    PlayerResignedEvent:
      type: object
      required: [seq, type, at, seat, player_id, removed]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [player_resigned]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        player_id: {type: string, format: uuid}
        removed: {type: boolean, description: Whether a host or the operator did it.}
    ClockRestartedEvent:
      type: object
      description: |
        The turn ran out, or a bot's moment came, while the service was away or just back, so it has its full time
        again. A race has one for each seat still to move. With no clock, `deadline` is when the match would expire.
      required: [seq, type, at, seat, player_id, deadline]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [clock_restarted]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        player_id: {type: string, format: uuid}
        deadline: {type: string, format: date-time}
    PauseStartedEvent:
      type: object
      description: The next game is dealt at `deadline`. If that falls in an outage, the pause starts again.
      required: [seq, type, at, deadline]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [pause_started]}
        at: {type: string, format: date-time}
        deadline: {type: string, format: date-time}
    MatchFinishedEvent:
      type: object
      required: [seq, type, at, winners, reason, seed]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [match_finished]}
        at: {type: string, format: date-time}
        winners: {type: array, items: {type: integer}}
        reason: {type: string, enum: [won, resigned, cancelled, expired], x-go-type: string}
        seed: {type: string, description: "Empty for a daily match, until its day has ended."}
    RematchOfferedEvent:
      type: object
      required: [seq, type, at, rematch_id]
      properties:
        seq: {type: integer}
        type: {type: string, enum: [rematch_offered]}
        at: {type: string, format: date-time}
        rematch_id: {type: string, format: uuid}

    Review:
      type: object
      required: [game, winners, rounds, turns]
      properties:
        game: {type: integer}
        winners: {type: array, items: {type: integer}}
        rounds: {type: integer}
        turns:
          type: array
          description: In the order of the log. In a race, those who were still to move when it was won come last, by seat.
          items: {$ref: "#/components/schemas/ReviewTurn"}
    ReviewTurn:
      type: object
      required: [round, seat, target, hand, verdict, normalized, used, best, milliseconds]
      properties:
        round: {type: integer}
        seat: {type: integer}
        target: {type: integer}
        hand: {type: array, items: {$ref: "#/components/schemas/Digit"}, description: Before the move.}
        verdict:
          type: string
          nullable: true
          description: "`null` if another won the race first."
          enum: [syntax_error, not_in_hand, division_by_zero, wrong_result, correct, skipped, timed_out, null]
          x-go-type: Verdict
        normalized: {type: string, nullable: true}
        used: {type: array, items: {$ref: "#/components/schemas/Digit"}}
        best: {$ref: "#/components/schemas/Solution"}
        milliseconds: {type: integer, description: "From the turn's start, or its clock's restart, to the move or the game's end."}
      example:
        {round: 1, seat: 1, target: 6, hand: [5, 2, 1, 1], verdict: correct, normalized: 5+1, used: [5, 1],
          best: {expression: (2-1)*5+1, used: [2, 1, 5, 1]}, milliseconds: 8200}
    MemberTurnPage:
      type: object
      required: [turns, next_cursor]
      properties:
        turns: {type: array, items: {$ref: "#/components/schemas/MemberTurn"}}
        next_cursor: {type: string, nullable: true, description: "`null` on the last page."}
    MemberTurn:
      type: object
      description: A `ReviewTurn`, with where it was played and what was typed.
      required: [match_id, game, expression, round, seat, target, hand, verdict, normalized, used, best, milliseconds]
      properties:
        match_id: {type: string, format: uuid}
        game: {type: integer}
        expression:
          type: string
          nullable: true
          description: What was typed, for the member and for a group's host. Any other host gets what others see in a `move` event.
        round: {type: integer}
        seat: {type: integer}
        target: {type: integer}
        milliseconds: {type: integer}
        hand: {type: array, items: {$ref: "#/components/schemas/Digit"}}
        verdict: {type: string, nullable: true, enum: [syntax_error, not_in_hand, division_by_zero, wrong_result, correct, skipped, timed_out, null], x-go-type: Verdict}
        normalized: {type: string, nullable: true}
        used: {type: array, items: {$ref: "#/components/schemas/Digit"}}
        best: {$ref: "#/components/schemas/Solution"}

    MatchNews:
      type: object
      description: A message of a token's stream.
      required: [match, deleted_id]
      properties:
        match: {allOf: [{$ref: "#/components/schemas/Match"}], nullable: true, description: "`null` if it was deleted."}
        deleted_id: {type: string, format: uuid, nullable: true}
    UserEntry:
      type: object
      required: [user, token]
      properties:
        user: {$ref: "#/components/schemas/User"}
        token: {type: string, description: "The token that you sent, or a new one. Keep it: it cannot be looked up."}
    User:
      type: object
      required: [id, name, rating, deviation, provisional, wins, draws, losses, daily_streak, recent, hidden, created_at]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        rating: {type: integer, description: "Glicko-2, from 1500."}
        deviation: {type: integer, description: "How uncertain the rating was after the last match, from 350. Weeks away widen it before the next."}
        provisional: {type: boolean, description: "Until five rated matches have counted."}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        daily_streak: {type: integer, description: "Daily challenges won in a row, up to today or yesterday."}
        recent: {type: array, items: {$ref: "#/components/schemas/RatedMatch"}, description: "The last 20, newest first. A result shows within two seconds."}
        hidden: {type: boolean, nullable: true, description: "Whether the operator keeps them out of the rankings; `null` except for the operator and the user."}
        created_at: {type: string, format: date-time}
    RatedMatch:
      type: object
      required: [match_id, finished_at, outcome, rating, change]
      properties:
        match_id: {type: string, format: uuid}
        finished_at: {type: string, format: date-time}
        outcome: {type: string, enum: [win, draw, loss], x-go-type: string}
        rating: {type: integer, description: "Afterwards."}
        change: {type: integer}
    Leaderboard:
      type: object
      required: [leaders]
      properties:
        leaders: {type: array, items: {$ref: "#/components/schemas/Leader"}}
    Leader:
      type: object
      required: [rank, user_id, name, rating, wins, draws, losses]
      properties:
        rank: {type: integer}
        user_id: {type: string, format: uuid}
        name: {type: string}
        rating: {type: integer}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
    QueuePlace:
      type: object
      required: [status, match]
      properties:
        status: {type: string, enum: [waiting, paired, left], x-go-type: string}
        match: {allOf: [{$ref: "#/components/schemas/Match"}], nullable: true, description: "Your unfinished match, if you are `paired`."}
    Daily:
      type: object
      required: [date, ends_at, finishers, leaders, you]
      properties:
        date: {type: string, format: date, x-go-type: string}
        ends_at: {type: string, format: date-time}
        finishers: {type: integer, description: "How many have won it."}
        leaders: {type: array, items: {$ref: "#/components/schemas/DailyLeader"}}
        you: {allOf: [{$ref: "#/components/schemas/DailyAttempt"}], nullable: true, description: "`null` if you made no attempt."}
    DailyLeader:
      type: object
      required: [rank, user_id, name, turns, milliseconds]
      properties:
        rank: {type: integer}
        user_id: {type: string, format: uuid}
        name: {type: string}
        turns: {type: integer}
        milliseconds: {type: integer}
    DailyAttempt:
      type: object
      description: All but `match_id` are `null` unless it was won. A hidden user has no `rank`.
      required: [match_id, rank, turns, milliseconds]
      properties:
        match_id: {type: string, format: uuid}
        rank: {type: integer, nullable: true}
        turns: {type: integer, nullable: true}
        milliseconds: {type: integer, nullable: true}
    RoomEntry:
      type: object
      required: [room, token]
      properties:
        room: {$ref: "#/components/schemas/Room"}
        token: {type: string, description: "The token that you sent, or a new one. Keep it: it cannot be looked up."}
    RoomNews:
      type: object
      description: A message of a room's stream.
      required: [room]
      properties:
        room: {$ref: "#/components/schemas/Room"}
    RoomPage:
      type: object
      required: [rooms, next_cursor]
      properties:
        rooms: {type: array, items: {$ref: "#/components/schemas/Room"}}
        next_cursor: {type: string, nullable: true, description: "`null` on the last page."}
    RoomSummaryPage:
      type: object
      required: [rooms, next_cursor]
      properties:
        rooms: {type: array, items: {$ref: "#/components/schemas/RoomSummary"}}
        next_cursor: {type: string, nullable: true, description: "`null` on the last page."}
    RoomSummary:
      type: object
      description: Some of the fields of `Room`.
      required: [id, name, status, join_code, locked, ends_at, is_host, your_member_id, created_at, member_count,
        group_id, solo, rules, minutes]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        group_id: {type: string, format: uuid, nullable: true}
        solo: {type: boolean}
        rules: {$ref: "#/components/schemas/Rules"}
        minutes: {type: integer}
        status: {$ref: "#/components/schemas/Status"}
        join_code: {type: string, nullable: true}
        locked: {type: boolean}
        ends_at: {type: string, format: date-time, nullable: true}
        is_host: {type: boolean}
        your_member_id: {type: string, format: uuid, nullable: true}
        created_at: {type: string, format: date-time}
        member_count: {type: integer}
    Room:
      type: object
      required: [id, name, status, join_code, locked, rules, minutes, ends_at, is_host, your_member_id, created_at, members,
        member_count, waiting_count, match_count, group_id, solo]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        group_id: {type: string, format: uuid, nullable: true}
        solo: {type: boolean}
        status: {$ref: "#/components/schemas/Status"}
        join_code: {type: string, nullable: true, description: "Shown to the host, the members and the room's group, until the room finishes."}
        locked: {type: boolean}
        rules: {$ref: "#/components/schemas/Rules"}
        minutes: {type: integer, description: "How long it runs from its start."}
        ends_at: {type: string, format: date-time, nullable: true, description: "When it finishes or did finish; `null` while it waits, which it may do for 30 days."}
        is_host: {type: boolean}
        your_member_id: {type: string, format: uuid, nullable: true}
        created_at: {type: string, format: date-time}
        members: {type: array, items: {$ref: "#/components/schemas/Member"}, description: "Up to 200, by points and then by who joined first. In a solo room, all but the host see only themselves."}
        member_count: {type: integer, description: "All its members, whether or not `leaders` leaves some out."}
        waiting_count: {type: integer, description: Those of them who have a live ticket.}
        match_count: {type: integer, description: Its unfinished matches.}
    Member:
      type: object
      required: [id, name, rank, tied, points, wins, draws, losses, waiting, match_id, moves, external_id, needs_help]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        rank: {type: integer, description: "Equal points share one: 1, 1, 3."}
        tied: {type: integer, description: How many others have the same rank.}
        points: {type: integer, description: "Two for a win, and one for a draw."}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        waiting: {type: boolean, description: "Whether they have a live ticket."}
        match_id: {type: string, format: uuid, nullable: true, description: "Their unfinished match."}
        moves: {allOf: [{$ref: "#/components/schemas/MoveCounts"}], nullable: true, description: "The host sees everyone's, and a member their own."}
        external_id: {type: string, nullable: true, description: "In a group's room, for the host."}
        needs_help:
          type: boolean
          nullable: true
          description: |
            For the host. Under half of their turns that had a play were right, out of at least four and counting their unfinished
            match; or timeouts ended their last match, and were their own or all that they did in it.
    MoveCounts:
      type: object
      description: A member's moves in their finished matches, whether or not anyone won.
      required: [correct, wrong, skipped, timed_out, no_play]
      properties:
        correct: {type: integer}
        wrong: {type: integer}
        skipped: {type: integer}
        timed_out: {type: integer}
        no_play: {type: integer, description: "Those of the wrong, skipped and timed-out turns in which the target could not be made at all."}

    Token:
      type: object
      required: [id, label, created_at, expires_at, current]
      properties:
        id: {type: string, format: uuid}
        label: {type: string, nullable: true}
        created_at: {type: string, format: date-time, nullable: true, description: "`null` for the account's first."}
        expires_at: {type: string, format: date-time, nullable: true, description: "`null` if it lasts."}
        current: {type: boolean, description: Whether it is the caller's.}
    TokenList:
      type: object
      required: [tokens]
      properties:
        tokens: {type: array, items: {$ref: "#/components/schemas/Token"}}
    IssuedToken:
      type: object
      required: [id, token, label, created_at, expires_at]
      properties:
        id: {type: string, format: uuid}
        token: {type: string, description: "Keep it: it cannot be looked up."}
        label: {type: string, nullable: true}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time, nullable: true, description: "`null` if it lasts."}
    Export:
      type: object
      description: All that is stored about an account, as that account sees it.
      required: [exported_at, user, tokens, ratings, attempts, rooms, groups, weeks, matches]
      properties:
        exported_at: {type: string, format: date-time}
        user: {allOf: [{$ref: "#/components/schemas/User"}], nullable: true}
        tokens: {type: array, items: {$ref: "#/components/schemas/Token"}}
        ratings: {type: array, items: {$ref: "#/components/schemas/RatedMatch"}, description: Newest first.}
        attempts: {type: array, items: {$ref: "#/components/schemas/ExportedAttempt"}, description: "At daily challenges, newest first."}
        rooms: {type: array, items: {$ref: "#/components/schemas/Room"}}
        groups: {type: array, items: {$ref: "#/components/schemas/Group"}}
        weeks: {type: array, items: {$ref: "#/components/schemas/Week"}, description: "A group member's progress, oldest first."}
        matches: {type: array, items: {$ref: "#/components/schemas/Update"}, description: "Each with its whole log, newest first."}
    ExportedAttempt:
      type: object
      required: [date, match_id, turns, milliseconds]
      properties:
        date: {type: string, format: date, x-go-type: string}
        match_id: {type: string, format: uuid}
        turns: {type: integer, nullable: true, description: "`null` unless it was won."}
        milliseconds: {type: integer, nullable: true}
    UserList:
      type: object
      required: [users]
      properties:
        users: {type: array, items: {$ref: "#/components/schemas/User"}}
    Site:
      type: object
      required: [public_play, privacy_url]
      properties:
        public_play: {type: boolean, description: "Whether there are a rated queue, a leaderboard and a daily challenge."}
        privacy_url: {type: string, nullable: true, description: A page to link to from every screen.}

    GroupEntry:
      type: object
      required: [group, token]
      properties:
        group: {$ref: "#/components/schemas/Group"}
        token: {type: string, description: "The token that you sent, or a new one. Keep it: it cannot be looked up."}
    GroupPage:
      type: object
      required: [groups, next_cursor]
      properties:
        groups: {type: array, items: {$ref: "#/components/schemas/Group"}}
        next_cursor: {type: string, nullable: true, description: "`null` on the last page."}
    Group:
      type: object
      required: [id, name, strangers, member_count, is_host, you, created_at]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        strangers: {type: boolean, description: Whether its members may meet people outside it.}
        member_count: {type: integer}
        is_host: {type: boolean}
        you: {allOf: [{$ref: "#/components/schemas/Membership"}], nullable: true, description: "`null` for the host."}
        created_at: {type: string, format: date-time}
    Membership:
      type: object
      required: [external_id, name]
      properties:
        external_id: {type: string}
        name: {type: string}
    GroupMemberPage:
      type: object
      required: [members, next_cursor]
      properties:
        members: {type: array, items: {$ref: "#/components/schemas/GroupMember"}}
        next_cursor: {type: string, nullable: true, description: "`null` on the last page."}
    GroupMember:
      type: object
      required: [external_id, name, code, user_id, created_at]
      properties:
        external_id: {type: string}
        name: {type: string}
        code: {type: string, nullable: true, description: "For signing in; `null` until the host asks for one."}
        user_id: {type: string, format: uuid, nullable: true, description: "Their user, if they have one."}
        created_at: {type: string, format: date-time}
    SignIn:
      type: object
      required: [token, expires_at, group]
      properties:
        token: {type: string}
        expires_at: {type: string, format: date-time}
        group: {$ref: "#/components/schemas/Group"}
    GroupResultPage:
      type: object
      required: [results, has_more]
      properties:
        results: {type: array, items: {$ref: "#/components/schemas/GroupResult"}}
        has_more: {type: boolean}
    GroupResult:
      type: object
      required: [seq, match_id, room_id, finished_at, finish_reason, players]
      properties:
        seq: {type: integer}
        match_id: {type: string, format: uuid}
        room_id: {type: string, format: uuid, nullable: true}
        finished_at: {type: string, format: date-time}
        finish_reason: {type: string, enum: [won, resigned, cancelled, expired], x-go-type: string}
        players: {type: array, items: {$ref: "#/components/schemas/PlayerResult"}, description: "By seat, without the bots."}
    PlayerResult:
      type: object
      required: [external_id, outcome, games_won, moves]
      properties:
        external_id: {type: string, nullable: true, description: "`null` once the member is erased."}
        outcome: {type: string, enum: [win, draw, loss, none], description: "`none` if nobody won.", x-go-type: string}
        games_won: {type: integer}
        moves: {$ref: "#/components/schemas/ResultMoves"}
    ResultMoves: {$ref: "#/components/schemas/MoveCounts"}
    ProgressPage:
      type: object
      required: [members, next_cursor]
      properties:
        members: {type: array, items: {$ref: "#/components/schemas/MemberProgress"}}
        next_cursor: {type: string, nullable: true, description: "`null` on the last page."}
    MemberProgress:
      type: object
      required: [external_id, name, weeks]
      properties:
        external_id: {type: string}
        name: {type: string}
        weeks: {type: array, items: {$ref: "#/components/schemas/Week"}, description: "The last 52 in which they played, oldest first."}
    Week:
      type: object
      description: The sum of a member's results that finished in one week.
      required: [week, matches, wins, moves]
      properties:
        week: {type: string, description: Its Monday by UTC., example: "2026-12-21"}
        matches: {type: integer, description: Whether or not anyone won.}
        wins: {type: integer}
        moves: {$ref: "#/components/schemas/MoveCounts"}

    Check:
      type: object
      required: [verdict, message, reason, arguments, normalized, value, used, error_offset]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        message: {type: string}
        reason: {$ref: "#/components/schemas/Reason"}
        arguments: {$ref: "#/components/schemas/Arguments"}
        normalized: {type: string, nullable: true}
        value: {type: string, nullable: true}
        used: {type: array, items: {$ref: "#/components/schemas/Digit"}, description: "The hand's digits that were typed, whatever the verdict."}
        error_offset: {type: integer, nullable: true, description: "Where a syntax error is, in code points from 0."}
      example:
        {verdict: wrong_result, message: "7-2 is 5, not 6.", reason: wrong_value, arguments: {expression: 7-2, value: "5", target: 6},
          normalized: 7-2, value: "5", used: [7, 2], error_offset: null}
    Solution:
      type: object
      required: [expression, used]
      properties:
        expression: {type: string, nullable: true, description: "`null` if no part of the hand makes the target."}
        used: {type: array, items: {$ref: "#/components/schemas/Digit"}}
      example: {expression: 8/(3-8/3), used: [8, 3, 8, 3]}
    DeckResult:
      type: object
      required: [scores, totals, winner, cards]
      properties:
        scores: {type: array, items: {$ref: "#/components/schemas/DeckScore"}}
        totals: {$ref: "#/components/schemas/DeckTotals"}
        winner: {type: string, nullable: true, enum: [A, B, null], description: "`null` on a tie.", x-go-type: string}
        cards: {type: array, items: {type: string}, description: "The deck as it was read: 52 names from `two` to `ace`."}
      example: {scores: [{player: A, points: 2, card: queen, position: 3}], totals: {A: 2, B: 0}, winner: A, cards: [three, seven, queen]}
    DeckScore:
      type: object
      required: [player, points, card, position]
      properties:
        player: {type: string, enum: [A, B], x-go-type: string}
        points: {type: integer, minimum: 1, maximum: 4}
        card: {type: string, enum: [jack, queen, king, ace], x-go-type: string}
        position: {type: integer, minimum: 1, maximum: 52}
    DeckTotals:
      type: object
      required: [A, B]
      properties:
        A: {type: integer}
        B: {type: integer}
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string}
      example: {status: ok}

    Problem:
      type: object
      description: An error, as RFC 9457 describes it.
      required: [type, title, status, detail, code, request_id, errors, match_id, match_status, reason, arguments]
      properties:
        type: {type: string, description: "Always `about:blank`; `code` tells errors apart."}
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: A sentence that names the cause.}
        code:
          type: string
          enum: [malformed_json, unauthorized, not_in_match, not_host, not_found, method_not_allowed, request_timeout,
            not_your_turn, stale_version, stale_round, match_waiting, match_active, match_finished, already_resigned, lobby_closed,
            name_taken, too_few_players, body_too_large, invalid_request, invalid_deck, idempotency_key_reused,
            rate_limited, internal, unavailable, no_user, no_rematch, not_in_room, not_operator, match_in_room, room_closed,
            room_finished, not_allowed, limit_reached, hosts_group]
          x-go-type: string
        request_id: {type: string, description: Also in `X-Request-Id` and in the server's log.}
        errors: {type: array, items: {$ref: "#/components/schemas/FieldError"}, description: Empty unless the status is 422.}
        match_id: {type: string, format: uuid, nullable: true, description: The match of a join code whose lobby closed within the last day.}
        match_status: {type: string, nullable: true, enum: [active, finished, null], description: That match's status., x-go-type: Status}
        reason: {$ref: "#/components/schemas/Reason"}
        arguments: {$ref: "#/components/schemas/Arguments"}
      example:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        detail: rules.wins_needed must be from 1 to 9, not 12.
        code: invalid_request
        request_id: 9f3c1a7be02d4c58
        match_id: null
        match_status: null
        reason: invalid_request
        arguments: {}
        errors:
          - {field: rules.wins_needed, message: "must be from 1 to 9, not 12", reason: out_of_range, arguments: {min: 1, max: 9, value: 12}, span: null}
    Reason:
      type: string
      description: |
        What a `message` or a `detail` says, as a stable code, so that a client can say it in its own words. Later releases add
        reasons: for one that you do not know, show the English sentence.

        `x-arguments`, beside this list in `/openapi.yaml`, maps a reason to the names and types of its `arguments`, all of which are always
        given. A type is `integer` or `string`, or with `[]` a list of them. A reason that is not in that map has none.
      x-go-type: string
      enum: [
        # A verdict on an expression that could be read.
        correct, wrong_value, wrong_number, division_by_zero, zero_used, digits_joined, digit_missing, digit_overused, not_in_hand,
        # A verdict on an expression that could not be read.
        syntax_error, needs_number_before, needs_number_after, needs_operator, operator_doubled, bracket_not_closed, bracket_not_opened,
        bracket_mismatch, only_plus_minus, would_multiply, no_equations, no_decimals, no_such_operator, unknown_symbol,
        # A verdict on a turn with no expression.
        blank_expression, skipped, skipped_with_card, timed_out, timed_out_with_card,
        # A fault in a field.
        required, blank, too_long, unprintable, out_of_range, same_name, seat_count, no_person, min_above_max, needs_open_hands,
        race_with_finish_round, solo_needs_race, given_twice, unknown_field, invalid_value,
        # A fault in a deck.
        not_a_card, misspelt_card, no_jokers, card_count, card_count_after_title, rank_counts, rank_counts_at, misnumbered_line,
        extra_field, more_faults, not_text, only_file_name, unreadable_deck,
        # A request that cannot be used.
        invalid_request, invalid_deck, malformed_json, malformed_deck, body_too_large, request_timeout, method_not_allowed,
        idempotency_key_reused,
        # Something that is not there.
        not_found, no_match, no_lobby, lobby_started, lobby_ended, rematch_deleted, no_room, no_open_room, room_deleted, no_group,
        wrong_sign_in_code, no_such_player, attempt_deleted, day_not_begun,
        # Something that the caller may not do.
        unauthorized, token_ended, needs_lasting_token, not_allowed, no_public_play, no_strangers, not_in_match, not_in_room,
        only_for_group, removed, not_host, host_is_playing, not_operator, no_user, rate_limited, too_many_guesses,
        # Something that the state of a match does not allow.
        match_waiting, match_active, match_finished, cancel_first, review_waits, not_your_turn, turn_of, not_dealt, stale_version,
        stale_round, already_resigned, lobby_closed, name_taken, too_few_players, nobody_left, no_rematch, match_in_room,
        # Something that a room or an account does not allow.
        room_locked, room_full, too_many_removed, room_finished, too_many_tokens, too_many_groups, group_too_large, hosts_group,
        # A failure of the server.
        internal, unavailable
        ]
      x-arguments:
        correct: {expression: string, value: string}
        wrong_value: {expression: string, value: string, target: integer}
        wrong_number: {value: string, target: integer}
        division_by_zero: {expression: string}
        zero_used: {expression: string}
        digits_joined: {number: string}
        digit_missing: {digit: integer}
        digit_overused: {expression: string, digit: integer}
        needs_number_before: {symbol: string, position: integer}
        needs_number_after: {symbol: string, position: integer}
        needs_operator: {symbol: string, position: integer}
        operator_doubled: {symbol: string, position: integer}
        bracket_not_closed: {symbol: string, position: integer}
        bracket_not_opened: {symbol: string, position: integer}
        bracket_mismatch: {symbol: string, position: integer, opened_at: integer}
        only_plus_minus: {symbol: string, position: integer}
        would_multiply: {symbol: string, position: integer}
        no_equations: {symbol: string, position: integer}
        no_decimals: {symbol: string, position: integer}
        no_such_operator: {symbol: string, position: integer}
        unknown_symbol: {symbol: string, position: integer}
        skipped: {drawn: integer}
        timed_out: {drawn: integer}
        too_long: {max: integer, length: integer}
        out_of_range: {min: integer, max: integer, value: integer}
        same_name: {player: integer}
        seat_count: {min: integer, max: integer, count: integer}
        min_above_max: {min: integer, max: integer}
        not_a_card: {word: string, position: integer}
        misspelt_card: {word: string, position: integer, nearest: string}
        no_jokers: {word: string, position: integer}
        card_count: {cards: integer, unknown: integer}
        card_count_after_title: {cards: integer, unknown: integer, title: string}
        rank_counts: {ranks: "string[]", counts: "integer[]"}
        rank_counts_at: {ranks: "string[]", counts: "integer[]", positions: "integer[]"}
        misnumbered_line: {line: string, number: integer}
        extra_field: {name: string}
        more_faults: {count: integer}
        malformed_deck: {byte: integer}
        body_too_large: {max: integer}
        turn_of: {name: string, seat: integer}
        stale_version: {version: integer, given: integer}
        stale_round: {game: integer, round: integer}
        name_taken: {name: string}
        room_full: {max: integer}
        too_many_removed: {count: integer}
        too_many_tokens: {max: integer}
        too_many_groups: {max: integer}
        group_too_large: {max: integer}
    Arguments:
      type: object
      description: |
        The values that go with a `reason`. A text is what someone typed, or a card's name, and may have been shortened with `…`. A verdict's
        `value` and `number` are texts, since they may be fractions or very long. A `position` and a `player` count from 1, and a `seat` from 0.
      additionalProperties:
        oneOf:
          - {type: integer}
          - {type: string}
          - {type: array, items: {oneOf: [{type: integer}, {type: string}]}}
      x-go-type: json.RawMessage
    FieldError:
      type: object
      required: [field, message, reason, arguments, span]
      properties:
        field: {type: string}
        message: {type: string}
        reason: {$ref: "#/components/schemas/Reason"}
        arguments: {$ref: "#/components/schemas/Arguments"}
        span: {$ref: "#/components/schemas/Span"}
    Span:
      type: object
      nullable: true
      description: Where the fault is in a deck's text, in code points after any byte order mark. `null` for a fault that has no one place.
      required: [offset, length]
      properties:
        offset: {type: integer, minimum: 0}
        length: {type: integer, minimum: 0}
