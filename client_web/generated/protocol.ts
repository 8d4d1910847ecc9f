// Generated from the server's structs by `npm run protocol`.

export type Protocol = Requests | Replies | Pushes | ErrorFrame;
export type Mode = "live" | "open" | "solo";
export type State = "countdown" | "finished" | "lobby" | "playing";
export type Pairing = "cancelled" | "live" | "open" | "recorded" | "waiting";
export type Status = "playing" | "resigned" | "timeout" | "waiting" | "won";
export type Limit = "idle" | "moves" | "time";
export type Outcome = "drawn" | "lost" | "won";

export interface Requests {
  add_bot: AddBotRequest;
  admin_act: AdminActRequest;
  admin_login: AdminLoginRequest;
  admin_logout: AdminLogoutRequest;
  admin_overview: AdminOverviewRequest;
  admin_players: AdminPlayersRequest;
  admin_search: AdminSearchRequest;
  calendar: CalendarRequest;
  cancel_match: CancelMatchRequest;
  club: ClubRequest;
  clubs: ClubsRequest;
  configure: ConfigureRequest;
  configure_club: ConfigureClubRequest;
  configure_series: ConfigureSeriesRequest;
  create: CreateRequest;
  create_club: CreateClubRequest;
  create_series: CreateSeriesRequest;
  daily: DailyRequest;
  dead_end: DeadEndRequest;
  deal_teams: DealTeamsRequest;
  delete_me: DeleteMeRequest;
  end: EndRequest;
  end_series: EndSeriesRequest;
  find_match: FindMatchRequest;
  follow_series: FollowSeriesRequest;
  hello: HelloRequest;
  hint: HintRequest;
  join: JoinRequest;
  join_club: JoinClubRequest;
  join_series: JoinSeriesRequest;
  kick: KickRequest;
  leaderboard: LeaderboardRequest;
  leave: LeaveRequest;
  leave_club: LeaveClubRequest;
  leave_series: LeaveSeriesRequest;
  lookup: LookupRequest;
  lookup_code: LookupCodeRequest;
  lookup_series: LookupSeriesRequest;
  match_results: MatchResultsRequest;
  move: MoveRequest;
  next_round: NextRoundRequest;
  notices: NoticesRequest;
  pair: PairRequest;
  ping: PingRequest;
  play_on: PlayOnRequest;
  player: PlayerRequest;
  practice_seeds: PracticeSeedsRequest;
  profile: ProfileRequest;
  qr: QrRequest;
  rating_history: RatingHistoryRequest;
  ratings: RatingsRequest;
  react: ReactRequest;
  readmit: ReadmitRequest;
  recap: RecapRequest;
  recovery: RecoveryRequest;
  rematch: RematchRequest;
  replay: ReplayRequest;
  report: ReportRequest;
  resign: ResignRequest;
  review: ReviewRequest;
  rooms: RoomsRequest;
  set_team: SetTeamRequest;
  sign_out: SignOutRequest;
  skip_bots: SkipBotsRequest;
  solve: SolveRequest;
  start: StartRequest;
  stats: StatsRequest;
  steps: StepsRequest;
  table: TableRequest;
  today: TodayRequest;
  tracks: TracksRequest;
  unfollow_series: UnfollowSeriesRequest;
  watch: WatchRequest;
}
export interface AddBotRequest {
  type: "add_bot";
  room?: string | null;
  series?: string | null;
  level?: string;
}
export interface AdminActRequest {
  type: "admin_act";
  action: string;
  session?: string;
  player?: string | null;
  name?: string | null;
  room?: string | null;
  club?: string | null;
  series?: string | null;
  team?: string | null;
  strike?: boolean;
  report?: string | null;
}
export interface AdminLoginRequest {
  type: "admin_login";
  key: string;
}
export interface AdminLogoutRequest {
  type: "admin_logout";
  session?: string;
}
export interface AdminOverviewRequest {
  type: "admin_overview";
  session?: string;
}
export interface AdminPlayersRequest {
  type: "admin_players";
  room: string;
  session?: string;
}
export interface AdminSearchRequest {
  type: "admin_search";
  name: string;
  session?: string;
}
export interface CalendarRequest {
  type: "calendar";
  game: string;
  month?: string | null;
}
export interface CancelMatchRequest {
  type: "cancel_match";
}
export interface ClubRequest {
  type: "club";
  club: string;
  date?: string | null;
}
export interface ClubsRequest {
  type: "clubs";
}
export interface ConfigureRequest {
  type: "configure";
  room: string;
  game?: string | null;
  seed?: (string | number) | null;
  rank_by?: string | null;
  time_limit_s?: number | null;
  countdown_s?: number | null;
  public?: boolean | null;
  watch_delay_s?: number | null;
  sealed?: boolean | null;
  max_undos?: number | null;
  max_hints?: number | null;
  late_join?: boolean | null;
  last_call_s?: number | null;
  idle_s?: number | null;
  play?: boolean | null;
  mode?: string | null;
  open_for_s?: number | null;
}
export interface ConfigureClubRequest {
  type: "configure_club";
  club: string;
  name?: string | null;
  game?: string | null;
  owner?: string | null;
  teams?: string[] | null;
  team_best?: number | null;
  own_deals?: boolean | null;
  timezone?: string | null;
  weekdays?: number[] | null;
  season?: Span | null;
  best_days?: number | null;
  closed?: boolean | null;
}
export interface Span {
  start: string;
  end: string;
}
export interface ConfigureSeriesRequest {
  type: "configure_series";
  series: string;
  game?: string | null;
  host?: string | null;
  seed?: (string | number) | null;
  rank_by?: string | null;
  time_limit_s?: number | null;
  countdown_s?: number | null;
  public?: boolean | null;
  watch_delay_s?: number | null;
  sealed?: boolean | null;
  max_undos?: number | null;
  max_hints?: number | null;
  late_join?: boolean | null;
  last_call_s?: number | null;
  idle_s?: number | null;
  play?: boolean | null;
  teams?: string[] | null;
  team_best?: number | null;
  mode?: string | null;
  name?: string | null;
  rounds?: number | null;
  handicap_s?: number | null;
  pause_s?: number | null;
  starts_at?: number | null;
}
export interface CreateRequest {
  type: "create";
  game: string;
  key?: (string | number) | null;
  practice?: boolean;
  typed?: boolean;
  seed?: (string | number) | null;
  rank_by?: string | null;
  time_limit_s?: number | null;
  countdown_s?: number | null;
  public?: boolean | null;
  watch_delay_s?: number | null;
  sealed?: boolean | null;
  max_undos?: number | null;
  max_hints?: number | null;
  late_join?: boolean | null;
  last_call_s?: number | null;
  idle_s?: number | null;
  play?: boolean | null;
  mode?: string | null;
  open_for_s?: number | null;
}
export interface CreateClubRequest {
  type: "create_club";
  name: string;
  game: string;
  teams?: string[] | null;
  team_best?: number | null;
  own_deals?: boolean | null;
  timezone?: string | null;
  weekdays?: number[] | null;
  season?: Span | null;
  best_days?: number | null;
  closed?: boolean | null;
}
export interface CreateSeriesRequest {
  type: "create_series";
  game: string;
  key?: (string | number) | null;
  club?: string | null;
  qualify?: number | null;
  date?: string | null;
  seed?: (string | number) | null;
  rank_by?: string | null;
  time_limit_s?: number | null;
  countdown_s?: number | null;
  public?: boolean | null;
  watch_delay_s?: number | null;
  sealed?: boolean | null;
  max_undos?: number | null;
  max_hints?: number | null;
  late_join?: boolean | null;
  last_call_s?: number | null;
  idle_s?: number | null;
  play?: boolean | null;
  teams?: string[] | null;
  team_best?: number | null;
  mode?: string | null;
  name?: string | null;
  rounds?: number | null;
  handicap_s?: number | null;
  pause_s?: number | null;
  starts_at?: number | null;
}
export interface DailyRequest {
  type: "daily";
  game?: string | null;
  club?: string | null;
  date?: string | null;
}
export interface DeadEndRequest {
  type: "dead_end";
  room: string;
}
export interface DealTeamsRequest {
  type: "deal_teams";
  club?: string | null;
  series?: string | null;
  teams?: string[] | null;
}
export interface DeleteMeRequest {
  type: "delete_me";
}
export interface EndRequest {
  type: "end";
  room: string;
  in_s?: number;
}
export interface EndSeriesRequest {
  type: "end_series";
  series: string;
}
export interface FindMatchRequest {
  type: "find_match";
  game: string;
}
export interface FollowSeriesRequest {
  type: "follow_series";
  series: string;
  changes?: boolean;
}
export interface HelloRequest {
  type: "hello";
  protocol: number;
  token?: string | null;
  name?: string | null;
  suggested_name?: string | null;
  pair?: string | null;
  recovery?: string | null;
  passphrase?: string | null;
  new_player?: boolean;
  bot?: boolean;
  compact?: boolean;
}
export interface HintRequest {
  type: "hint";
  room: string;
  extra?: boolean;
}
export interface JoinRequest {
  type: "join";
  room: string;
}
export interface JoinClubRequest {
  type: "join_club";
  club: string;
}
export interface JoinSeriesRequest {
  type: "join_series";
  series: string;
  play?: boolean | null;
  changes?: boolean;
}
export interface KickRequest {
  type: "kick";
  room: string;
  player: string;
}
export interface LeaderboardRequest {
  type: "leaderboard";
  room: string;
  offset?: number;
  limit?: number;
  clean?: boolean;
  around?: number | null;
}
export interface LeaveRequest {
  type: "leave";
  room: string;
}
export interface LeaveClubRequest {
  type: "leave_club";
  club: string;
  player?: string | null;
}
export interface LeaveSeriesRequest {
  type: "leave_series";
  series: string;
  player?: string | null;
}
export interface LookupRequest {
  type: "lookup";
  room: string;
}
export interface LookupCodeRequest {
  type: "lookup_code";
  code: string;
}
export interface LookupSeriesRequest {
  type: "lookup_series";
  series: string;
}
export interface MatchResultsRequest {
  type: "match_results";
  seen?: string[] | null;
}
export interface MoveRequest {
  type: "move";
  room: string;
  seq: number;
  move: string;
  time_ms?: number | null;
}
export interface NextRoundRequest {
  type: "next_round";
  series: string;
}
export interface NoticesRequest {
  type: "notices";
  seen?: string[] | null;
}
export interface PairRequest {
  type: "pair";
}
export interface PingRequest {
  type: "ping";
}
export interface PlayOnRequest {
  type: "play_on";
  room: string;
  at?: number | null;
  key?: (string | number) | null;
}
export interface PlayerRequest {
  type: "player";
  player: string;
}
export interface PracticeSeedsRequest {
  type: "practice_seeds";
  game: string;
}
export interface ProfileRequest {
  type: "profile";
  offset?: number;
  limit?: number;
  unfinished_limit?: number;
}
export interface QrRequest {
  type: "qr";
  text: string;
}
export interface RatingHistoryRequest {
  type: "rating_history";
  game: string;
  player?: string | null;
}
export interface RatingsRequest {
  type: "ratings";
  game: string;
  offset?: number;
  limit?: number;
}
export interface ReactRequest {
  type: "react";
  room: string;
  reaction: string;
}
export interface ReadmitRequest {
  type: "readmit";
  club: string;
  player: string;
}
export interface RecapRequest {
  type: "recap";
  room: string;
}
export interface RecoveryRequest {
  type: "recovery";
}
export interface RematchRequest {
  type: "rematch";
  room: string;
}
export interface ReplayRequest {
  type: "replay";
  room: string;
  player: string;
}
export interface ReportRequest {
  type: "report";
  reason: string;
  player?: string | null;
  room?: string | null;
  club?: string | null;
  series?: string | null;
}
export interface ResignRequest {
  type: "resign";
  room: string;
  time_ms?: number | null;
}
export interface ReviewRequest {
  type: "review";
  room: string;
  player?: string | null;
}
export interface RoomsRequest {
  type: "rooms";
}
export interface SetTeamRequest {
  type: "set_team";
  club?: string | null;
  series?: string | null;
  player?: string | null;
  team?: string | null;
}
export interface SignOutRequest {
  type: "sign_out";
  others?: boolean;
}
export interface SkipBotsRequest {
  type: "skip_bots";
  room: string;
}
export interface SolveRequest {
  type: "solve";
  room: string;
  at: number;
}
export interface StartRequest {
  type: "start";
  room: string;
}
export interface StatsRequest {
  type: "stats";
}
export interface StepsRequest {
  type: "steps";
  room: string;
  player: string;
  offset?: number;
}
export interface TableRequest {
  type: "table";
  room: string;
}
export interface TodayRequest {
  type: "today";
}
export interface TracksRequest {
  type: "tracks";
  room: string;
  limit?: number;
}
export interface UnfollowSeriesRequest {
  type: "unfollow_series";
  series: string;
}
export interface WatchRequest {
  type: "watch";
  room: string;
  player?: string | null;
  players?: string[] | null;
  tables?: boolean;
  scenes?: boolean;
}
export interface Replies {
  add_bot: RoomFrame | SeriesFrame;
  admin_act: Ok;
  admin_login: AdminSession;
  admin_logout: Ok;
  admin_overview: AdminOverview;
  admin_players: AdminPlayers;
  admin_search: AdminSearch;
  calendar: CalendarFrame;
  cancel_match: Ok;
  club: ClubFrame;
  clubs: MyClubs;
  configure: RoomFrame;
  configure_club: ClubFrame;
  configure_series: SeriesFrame;
  create: RoomFrame;
  create_club: ClubFrame;
  create_series: SeriesFrame;
  daily: RoomFrame;
  dead_end: DeadEnd;
  deal_teams: ClubFrame | SeriesFrame;
  delete_me: Ok;
  end: RoomFrame;
  end_series: SeriesFrame;
  find_match: RoomFrame;
  follow_series: SeriesFrame;
  hello: Welcome;
  hint: HintFrame;
  join: RoomFrame;
  join_club: ClubFrame;
  join_series: SeriesFrame;
  kick: RoomFrame;
  leaderboard: Leaderboard;
  leave: Ok;
  leave_club: Ok;
  leave_series: Ok;
  lookup: LookedUpRoom;
  lookup_code: CodeKind;
  lookup_series: SeriesFrame;
  match_results: MatchResults;
  move: Moved | TableFrame;
  next_round: SeriesFrame;
  notices: NoticesFrame;
  pair: PairCode;
  ping: Pong;
  play_on: RoomFrame;
  player: PublicProfile;
  practice_seeds: PracticeSeeds;
  profile: Profile;
  qr: Qr;
  rating_history: RatingHistory;
  ratings: LadderFrame;
  react: Ok;
  readmit: ClubFrame;
  recap: Recap;
  recovery: RecoveryCode;
  rematch: RoomFrame;
  replay: Replay;
  report: Ok;
  resign: TableFrame;
  review: Review;
  rooms: PublicRooms;
  set_team: ClubFrame | SeriesFrame;
  sign_out: Ok;
  skip_bots: RoomFrame;
  solve: Solution;
  start: RoomFrame;
  stats: StatsFrame;
  steps: Steps;
  table: TableFrame;
  today: Today;
  tracks: TracksFrame;
  unfollow_series: Ok;
  watch: RoomFrame;
}
export interface RoomFrame {
  type: "room";
  rank_by: "score" | "time";
  time_limit_s: number | null;
  countdown_s: number;
  public: boolean;
  watch_delay_s: number;
  sealed: boolean;
  max_undos: number | null;
  max_hints: number;
  late_join: boolean;
  last_call_s: number | null;
  idle_s: number | null;
  id?: number | string;
  push?: true;
  room: string;
  rev: number;
  game: string;
  kind: "challenge" | "daily" | "live" | "match" | "played_on" | "round" | "solo";
  mode: Mode;
  state: State;
  host: string | null;
  deputy: string | null;
  open_for_s: number | null;
  play: boolean;
  unranked: boolean;
  practice: boolean;
  club: string | null;
  series: string | null;
  round: number | null;
  match: boolean;
  starts_at: number | null;
  closes_at: number | null;
  ends_at: number | null;
  idle_from: number | null;
  resumes_at: number | null;
  opens_at: {
    [k: string]: number;
  };
  commitment: string;
  seed: string | null;
  proven_winnable: boolean;
  date: string | null;
  next_room: string | null;
  spectators: number;
  pairing?: Pairing;
  starts?: MatchStart[];
  rated?: boolean | null;
  annulled?: boolean;
}
export interface MatchStart {
  player: string;
  at: number;
}
export interface SeriesFrame {
  type: "series";
  rank_by: "score" | "time";
  time_limit_s: number | null;
  countdown_s: number;
  public: boolean;
  watch_delay_s: number;
  sealed: boolean;
  max_undos: number | null;
  max_hints: number;
  late_join: boolean;
  last_call_s: number | null;
  idle_s: number | null;
  series: string;
  rev: number;
  game: string;
  name: string | null;
  rounds: number | null;
  handicap_s: number;
  pause_s: number | null;
  starts_at: number | null;
  seed: string | null;
  play: boolean;
  host: string | null;
  host_name: string;
  deputy: string | null;
  state: "finished" | "playing" | "waiting";
  round: number;
  room: string | null;
  next_at: number | null;
  final: boolean;
  members: number;
  round_game: string | null;
  teams: string[];
  team_best: number;
  club: string | null;
  club_name: string | null;
  qualify: number | null;
  host_online: boolean;
  rooms: string[];
  team_table: TeamRow[];
  qualifiers: string[] | null;
  id?: number | string;
  push?: true;
  table: SeriesRow[];
  champions: SeriesTitle[];
  barred?: boolean;
}
export interface TeamRow {
  rank: number;
  team: string;
  points: number;
  members: number;
}
export interface SeriesRow {
  player: string;
  name: string;
  rank: number | null;
  points: number;
  firsts: number;
  played: number;
  online: boolean;
  bot: boolean;
  level: string | null;
  play: boolean;
  left: boolean;
  last_points: number;
  last_rank: number | null;
  seat: number;
  joined_at: number;
  team: string | null;
}
export interface SeriesTitle {
  finished_at: number;
  players: SeriesRow[];
  teams: TeamRow[];
}
export interface Ok {
  type: "ok";
  id?: number | string;
  push?: true;
}
export interface AdminSession {
  type: "admin_login";
  session: string;
  expires_at: number;
  id?: number | string;
  push?: true;
}
export interface AdminOverview {
  type: "admin_overview";
  reports: Report[];
  rooms: ListedRoom[];
  series: SeriesSummary[];
  health: Health;
  log: LoggedAction[];
  id?: number | string;
  push?: true;
}
export interface Report {
  id: string;
  at: number;
  count: number;
  reason: "name" | "result";
  name: string;
  player: string | null;
  banned: boolean;
  club: string | null;
  series: string | null;
  teams: string[];
  room: string | null;
  game: ReportedGame | null;
}
export interface ReportedGame {
  room: RoomFrame;
  result: RankedRow;
  players: number;
}
export interface RankedRow {
  player: string;
  name: string;
  score: number;
  moves: number;
  progress: number;
  runs: number;
  status: Status;
  ended_by: Limit | null;
  time_ms: number;
  hints_used: number;
  undos_used: number;
  joined_at: number;
  online: boolean;
  bot: boolean;
  flagged: boolean;
  n?: number;
  rating?: number;
  provisional?: boolean;
  still_provisional?: boolean;
  refund?: number | null;
  rating_change?: number | null;
  outcome?: Outcome | null;
  rank: number | null;
}
export interface ListedRoom {
  type: "room";
  rank_by: "score" | "time";
  time_limit_s: number | null;
  countdown_s: number;
  public: boolean;
  watch_delay_s: number;
  sealed: boolean;
  max_undos: number | null;
  max_hints: number;
  late_join: boolean;
  last_call_s: number | null;
  idle_s: number | null;
  id?: number | string;
  push?: true;
  room: string;
  rev: number;
  game: string;
  kind: "challenge" | "daily" | "live" | "match" | "played_on" | "round" | "solo";
  mode: Mode;
  state: State;
  host: string | null;
  deputy: string | null;
  open_for_s: number | null;
  play: boolean;
  unranked: boolean;
  practice: boolean;
  club: string | null;
  series: string | null;
  round: number | null;
  match: boolean;
  starts_at: number | null;
  closes_at: number | null;
  ends_at: number | null;
  idle_from: number | null;
  resumes_at: number | null;
  opens_at: {
    [k: string]: number;
  };
  commitment: string;
  seed: string | null;
  proven_winnable: boolean;
  date: string | null;
  next_room: string | null;
  spectators: number;
  pairing?: Pairing;
  starts?: MatchStart[];
  rated?: boolean | null;
  annulled?: boolean;
  players: number;
  host_name: string;
}
export interface SeriesSummary {
  type: "series";
  rank_by: "score" | "time";
  time_limit_s: number | null;
  countdown_s: number;
  public: boolean;
  watch_delay_s: number;
  sealed: boolean;
  max_undos: number | null;
  max_hints: number;
  late_join: boolean;
  last_call_s: number | null;
  idle_s: number | null;
  series: string;
  rev: number;
  game: string;
  name: string | null;
  rounds: number | null;
  handicap_s: number;
  pause_s: number | null;
  starts_at: number | null;
  seed: string | null;
  play: boolean;
  host: string | null;
  host_name: string;
  deputy: string | null;
  state: "finished" | "playing" | "waiting";
  round: number;
  room: string | null;
  next_at: number | null;
  final: boolean;
  members: number;
  round_game: string | null;
  teams: string[];
  team_best: number;
  club: string | null;
  club_name: string | null;
  qualify: number | null;
  id?: number | string;
  push?: true;
}
export interface Health {
  store: boolean;
  used_memory: number;
  max_memory: number;
  nodes: number;
  connections: number;
  deal_stock: {
    [k: string]: number;
  };
}
export interface LoggedAction {
  at: number;
  action: "ban" | "close" | "dismiss" | "login" | "rename" | "strike" | "unban";
  name?: string;
  player?: string | null;
  room?: string | null;
  series?: string | null;
  club?: string | null;
  games?: number | null;
}
export interface AdminPlayers {
  type: "admin_players";
  players: ModeratedPlayer[];
  id?: number | string;
  push?: true;
}
export interface ModeratedPlayer {
  player: string;
  name: string;
  banned: boolean;
  renamed: boolean;
}
export interface AdminSearch {
  type: "admin_search";
  players: ModeratedPlayer[];
  room: ListedRoom | null;
  group: ModeratedGroup | null;
  id?: number | string;
  push?: true;
}
export interface ModeratedGroup {
  kind: "club" | "series";
  code: string;
  name: string;
  teams: string[];
}
export interface CalendarFrame {
  type: "calendar";
  game: string;
  month: string;
  days: CalendarDay[];
  id?: number | string;
  push?: true;
}
export interface CalendarDay {
  room: string | null;
  total: number;
  you: OwnRow | null;
  replays_at: number | null;
  date: string;
}
export interface OwnRow {
  player: string;
  name: string;
  score: number;
  moves: number;
  progress: number;
  runs: number;
  status: Status;
  ended_by: Limit | null;
  time_ms: number;
  hints_used: number;
  undos_used: number;
  joined_at: number;
  online: boolean;
  bot: boolean;
  flagged: boolean;
  n?: number;
  rating?: number;
  provisional?: boolean;
  still_provisional?: boolean;
  refund?: number | null;
  rating_change?: number | null;
  outcome?: Outcome | null;
  rank: number | null;
  percentile: number | null;
}
export interface ClubFrame {
  type: "club";
  club: string;
  name: string;
  game: string;
  owner: string | null;
  own_deals: boolean;
  timezone: string;
  weekdays: number[];
  season: Season | null;
  best_days: number | null;
  closed: boolean;
  teams: string[];
  team_best: number;
  members: ClubMember[];
  removed: Named[];
  barred: boolean;
  since: string;
  today: ClubToday;
  date: string;
  room: string | null;
  board: RankedRow[];
  month: string;
  period: Period;
  days: string[];
  table: ClubRow[];
  team_table: TeamRow[];
  final: SeriesRow[] | null;
  series: SeriesSummary[];
  champions: SeasonTitle[];
  id?: number | string;
  push?: true;
}
export interface Season {
  start: string;
  end: string;
}
export interface ClubMember {
  player: string;
  name: string;
  team: string | null;
}
export interface Named {
  player: string;
  name: string;
}
export interface ClubToday {
  date: string;
  game: string;
  own_deals: boolean;
  counts: boolean;
  ends_at: number;
  next_date: string | null;
}
export interface Period {
  start: string;
  end: string;
  finished: boolean;
}
export interface ClubRow {
  player: string;
  name: string;
  team: string | null;
  rank: number | null;
  points: number;
  played: number;
  firsts: number;
  wins: number;
  left: boolean;
  last_points: number;
  last_rank: number | null;
}
export interface SeasonTitle {
  start: string;
  end: string;
  players: ClubRow[];
  teams: TeamRow[];
  final: SeriesRow[] | null;
}
export interface MyClubs {
  type: "clubs";
  clubs: MyClub[];
  id?: number | string;
  push?: true;
}
export interface MyClub {
  club: string;
  name: string;
  game: string;
  members: number;
  today: ClubToday;
  played: number;
  you: RankedRow | null;
  rank: number | null;
  points: number;
  series: SeriesSummary | null;
}
export interface DeadEnd {
  type: "dead_end";
  room: string;
  moves: number;
  stuck: boolean;
  id?: number | string;
  push?: true;
}
export interface Welcome {
  type: "welcome";
  player: string;
  name: string;
  token: string;
  now: number;
  rooms: string[];
  named: boolean;
  name_locked: boolean;
  has_recovery: boolean;
  private: boolean;
  public_url: string | null;
  lan_url: string | null;
  lan_urls: string[];
  build: string;
  id?: number | string;
  push?: true;
}
export interface HintFrame {
  type: "hint";
  room: string;
  move: string | null;
  look_for: LookFor | null;
  hints_left: number;
  id?: number | string;
  push?: true;
}
export interface LookFor {
  card: string;
  to: string;
}
export interface Leaderboard {
  type: "leaderboard";
  room: string;
  total: number;
  rows: RankedRow[];
  you?: OwnRow | null;
  near?: RankedRow[];
  id?: number | string;
  push?: true;
}
export interface LookedUpRoom {
  type: "room";
  rank_by: "score" | "time";
  time_limit_s: number | null;
  countdown_s: number;
  public: boolean;
  watch_delay_s: number;
  sealed: boolean;
  max_undos: number | null;
  max_hints: number;
  late_join: boolean;
  last_call_s: number | null;
  idle_s: number | null;
  id?: number | string;
  push?: true;
  room: string;
  rev: number;
  game: string;
  kind: "challenge" | "daily" | "live" | "match" | "played_on" | "round" | "solo";
  mode: Mode;
  state: State;
  host: string | null;
  deputy: string | null;
  open_for_s: number | null;
  play: boolean;
  unranked: boolean;
  practice: boolean;
  club: string | null;
  series: string | null;
  round: number | null;
  match: boolean;
  starts_at: number | null;
  closes_at: number | null;
  ends_at: number | null;
  idle_from: number | null;
  resumes_at: number | null;
  opens_at: {
    [k: string]: number;
  };
  commitment: string;
  seed: string | null;
  proven_winnable: boolean;
  date: string | null;
  next_room: string | null;
  spectators: number;
  pairing?: Pairing;
  starts?: MatchStart[];
  rated?: boolean | null;
  annulled?: boolean;
  players: number;
  host_name: string;
  you: Status | null;
}
export interface CodeKind {
  type: "code";
  code: string;
  kind: "club" | "room" | "series";
  id?: number | string;
  push?: true;
}
export interface MatchResults {
  type: "match_results";
  results: MatchResult[];
  id?: number | string;
  push?: true;
}
export interface MatchResult {
  room: string;
  game: string;
  at: number;
  outcome: "drawn" | "lost" | "unrated" | "won";
  rival: Named | null;
  rating: number;
  rating_change: number | null;
  annulled: boolean;
  refund: number | null;
}
export interface Moved {
  type: "moved";
  room: string;
  player: string;
  move: string;
  piles: {
    [k: string]: PileView;
  };
  moves: number;
  score: number;
  progress: number;
  status: Status;
  time_ms: number;
  id?: number | string;
  push?: true;
}
export interface PileView {
  down: number;
  up: string[];
}
export interface TableFrame {
  type: "table";
  room: string;
  player: string;
  game: string;
  piles: {
    [k: string]: PileView;
  };
  moves: number;
  score: number;
  progress: number;
  status: Status;
  ended_by: Limit | null;
  time_ms: number;
  elapsed_ms: number;
  hints_left: number;
  ends_at: number | null;
  undos: number;
  undos_left: number | null;
  idle_at: number | null;
  paused: boolean;
  resumes_at: number | null;
  id?: number | string;
  push?: true;
}
export interface NoticesFrame {
  type: "notices";
  notices: Notice[];
  id?: number | string;
  push?: true;
}
export interface Notice {
  notice: string;
  kind: "call" | "place" | "title" | "try";
  at: number;
  name: string | null;
  club?: string | null;
  series?: string | null;
  rank?: number | null;
  final?: boolean;
  qualified?: boolean;
  starts_at?: number | null;
  room?: string | null;
  game?: string | null;
}
export interface PairCode {
  type: "pair";
  code: string;
  expires_at: number;
  id?: number | string;
  push?: true;
}
export interface Pong {
  type: "pong";
  now: number;
  id?: number | string;
  push?: true;
}
export interface PublicProfile {
  type: "player";
  player: string;
  name: string;
  bot: boolean;
  ratings: {
    [k: string]: RatingSummary;
  };
  titles: Honour[];
  best_games: BestGame[];
  id?: number | string;
  push?: true;
}
export interface RatingSummary {
  rating: number;
  deviation: number;
  matches: number;
  provisional: boolean;
  rank: number | null;
}
export interface Honour {
  kind: "final" | "season" | "series";
  code: string | null;
  name: string | null;
  game: string;
  at: number;
  start: string | null;
  end: string | null;
  team: string | null;
}
export interface BestGame {
  room: string;
  game: string;
  date: string | null;
  moves: number;
  score: number;
  time_ms: number;
  rank: number | null;
  players: number;
}
export interface PracticeSeeds {
  type: "practice_seeds";
  game: string;
  seeds: string[];
  id?: number | string;
  push?: true;
}
export interface Profile {
  type: "profile";
  player: string;
  name: string;
  has_recovery: boolean;
  streak: number;
  best_streak: number;
  stats: {
    [k: string]: GameStats;
  };
  total: number;
  history: HistoryLine[];
  unfinished: GameLine[];
  unfinished_total: number;
  ratings: {
    [k: string]: RatingSummary;
  };
  clubs: ClubSummary[];
  series: SeriesSummary[];
  id?: number | string;
  push?: true;
}
export interface GameStats {
  played: number;
  won: number;
  best_score: number | null;
  best_time_ms: number | null;
}
export interface HistoryLine {
  room: string;
  game: string;
  kind: "challenge" | "daily" | "live" | "match" | "played_on" | "round" | "solo";
  mode: Mode;
  date: string | null;
  unranked: boolean;
  match: boolean;
  series: string | null;
  status: Status;
  score: number;
  moves: number;
  progress: number;
  time_ms: number;
  flagged: boolean;
  played_at: number;
  rank: number | null;
  players: number;
  final: boolean;
  rivals: Rival[];
  outcome: Outcome | null;
  rating_change: number | null;
  annulled: boolean;
}
export interface Rival {
  player: string;
  name: string;
  rank: number | null;
  bot: boolean;
}
export interface GameLine {
  room: string;
  game: string;
  kind: "challenge" | "daily" | "live" | "match" | "played_on" | "round" | "solo";
  mode: Mode;
  date: string | null;
  unranked: boolean;
  match: boolean;
  series: string | null;
  status: Status;
  score: number;
  moves: number;
  progress: number;
  time_ms: number;
  flagged: boolean;
  played_at: number;
}
export interface ClubSummary {
  club: string;
  name: string;
  game: string;
}
export interface Qr {
  type: "qr";
  rows: string[];
  id?: number | string;
  push?: true;
}
export interface RatingHistory {
  type: "rating_history";
  game: string;
  player: string;
  points: [number, number][];
  rivals: RivalRecord[];
  versus: Versus | null;
  id?: number | string;
  push?: true;
}
export interface RivalRecord {
  won: number;
  drawn: number;
  lost: number;
  player: string;
  name: string;
}
export interface Versus {
  won: number;
  drawn: number;
  lost: number;
}
export interface LadderFrame {
  type: "ratings";
  game: string;
  total: number;
  rows: LadderEntry[];
  you: OwnRating | null;
  id?: number | string;
  push?: true;
}
export interface LadderEntry {
  player: string;
  name: string;
  rank: number;
  rating: number;
  deviation: number;
  matches: number;
}
export interface OwnRating {
  rating: number;
  deviation: number;
  matches: number;
  provisional: boolean;
  rank: number | null;
  player: string;
  name: string;
}
export interface Recap {
  type: "recap";
  room: string;
  total: number;
  players: RankedRow[];
  scenes: [number, Scene][];
  id?: number | string;
  push?: true;
}
export interface Scene {
  clock_ms: number;
  rows: [number, number, number][];
  focus: number[];
  ends: Finish[];
  moments: (Parted | Lead | Breakthrough | Think | Undos | Stuck | LastCard | Finish | Lost)[];
}
export interface Finish {
  kind: "finish";
  player: string;
  time_ms: number;
  moves: number;
  status: Status;
  progress: number;
  rank: number | null;
}
export interface Parted {
  kind: "parted";
  player: string;
  time_ms: number;
  moves: number;
  rival: string;
  shared: number;
  rival_moves: number;
  plays: [Play, Play] | null;
}
export interface Play {
  move: string;
  card: string | null;
  onto: string | null;
}
export interface Lead {
  kind: "lead";
  player: string;
  time_ms: number;
  moves: number;
  progress: number;
  gain: number;
  rival: string;
  rival_moves: number;
  rival_progress: number;
  rival_gain: number;
}
export interface Breakthrough {
  kind: "breakthrough";
  player: string;
  time_ms: number;
  moves: number;
  before: number;
  progress: number;
  count: number;
}
export interface Think {
  kind: "think";
  player: string;
  time_ms: number;
  moves: number;
  seconds: number;
}
export interface Undos {
  kind: "undos";
  player: string;
  time_ms: number;
  moves: number;
  count: number;
}
export interface Stuck {
  kind: "dead_end";
  player: string;
  time_ms: number;
  moves: number;
  progress: number;
}
export interface LastCard {
  kind: "last_card";
  player: string;
  time_ms: number;
  moves: number;
}
export interface Lost {
  kind: "lost";
  player: string;
  time_ms: number;
  moves: number;
  play: Play;
}
export interface RecoveryCode {
  type: "recovery";
  code: string;
  id?: number | string;
  push?: true;
}
export interface Replay {
  type: "replay";
  room: string;
  player: string;
  seed: string;
  moves: [number, string][];
  id?: number | string;
  push?: true;
}
export interface Review {
  type: "review";
  room: string;
  player: string;
  state: "done" | "searching";
  won: boolean;
  moves: number;
  at: number | null;
  move: string | null;
  steps: Step[];
  hints: number[];
  solver_moves: number | null;
  rival: string | null;
  coaching: Coaching[];
  id?: number | string;
  push?: true;
}
export interface Step {
  piles: {
    [k: string]: PileView;
  };
  moves: number;
  score: number;
  progress: number;
  time_ms: number;
  move: string;
}
export interface Coaching {
  at: number;
  moment: Parted | Lead | Breakthrough | Think | Undos | Stuck | LastCard | Finish | Lost;
}
export interface PublicRooms {
  type: "rooms";
  rooms: ListedRoom[];
  series: SeriesSummary[];
  recent: LookedUpRoom[];
  id?: number | string;
  push?: true;
}
export interface Solution {
  type: "solution";
  room: string;
  at: number;
  state: "found" | "none" | "searching";
  steps: Step[];
  id?: number | string;
  push?: true;
}
export interface StatsFrame {
  type: "stats";
  games: {
    [k: string]: Form;
  };
  medals: Medal[];
  id?: number | string;
  push?: true;
}
export interface Form {
  win_streak: number;
  best_win_streak: number;
  recent: RecentGame[];
}
export interface RecentGame {
  won: boolean;
  moves: number;
  time_ms: number;
}
export interface Medal {
  game: string;
  month: string;
  metal: "gold" | "silver";
}
export interface Steps {
  type: "steps";
  room: string;
  player: string;
  name: string;
  game: string;
  total: number;
  offset: number;
  table: Position;
  steps: Step[];
  id?: number | string;
  push?: true;
}
export interface Position {
  piles: {
    [k: string]: PileView;
  };
  moves: number;
  score: number;
  progress: number;
}
export interface Today {
  type: "today";
  date: string;
  next_at: number;
  streak: number;
  best_streak: number;
  dailies: TodaysDaily[];
  id?: number | string;
  push?: true;
}
export interface TodaysDaily {
  room: string | null;
  total: number;
  you: OwnRow | null;
  replays_at: number | null;
  game: string;
  last_played: string | null;
}
export interface TracksFrame {
  type: "tracks";
  room: string;
  tracks: TrackRow[];
  id?: number | string;
  push?: true;
}
export interface TrackRow {
  player: string;
  name: string;
  score: number;
  moves: number;
  progress: number;
  runs: number;
  status: Status;
  ended_by: Limit | null;
  time_ms: number;
  hints_used: number;
  undos_used: number;
  joined_at: number;
  online: boolean;
  bot: boolean;
  flagged: boolean;
  n?: number;
  rating?: number;
  provisional?: boolean;
  still_provisional?: boolean;
  refund?: number | null;
  rating_change?: number | null;
  outcome?: Outcome | null;
  rank: number | null;
  track: [number, number, number, number][];
}
export interface Pushes {
  kicked: Kicked;
  match_results: MatchResults;
  moved: Moved;
  notices: NoticesFrame;
  outage: OutageFrame;
  reaction: ReactionFrame;
  removed: Removed;
  renamed: Renamed;
  room: RoomFrame;
  round_started: RoundStarted;
  scene: SceneFrame;
  series: SeriesFrame;
  series_changes: SeriesChanges;
  standings: StandingsFrame;
  table: TableFrame;
  tick: Tick;
}
export interface Kicked {
  type: "kicked";
  room: string;
  id?: number | string;
  push?: true;
}
export interface OutageFrame {
  type: "outage";
  room: string;
  id?: number | string;
  push?: true;
}
export interface ReactionFrame {
  type: "reaction";
  room: string;
  player: string;
  reaction: string;
  id?: number | string;
  push?: true;
}
export interface Removed {
  type: "removed";
  series: string;
  id?: number | string;
  push?: true;
}
export interface Renamed {
  type: "renamed";
  name: string;
  id?: number | string;
  push?: true;
}
export interface RoundStarted {
  type: "round_started";
  series: string;
  name: string | null;
  host_name: string;
  round: number;
  rounds: number | null;
  final: boolean;
  room: string;
  id?: number | string;
  push?: true;
}
export interface SceneFrame {
  type: "scene";
  id?: number | string;
  push?: true;
  room: string;
  delay_s: number;
  tables: boolean;
  over: boolean;
  scene: Scene;
  first: boolean;
  players?: string[];
}
export interface SeriesChanges {
  type: "series_changes";
  series: string;
  head: SeriesHead;
  rows: SeriesRow[];
  gone: string[];
  champions: SeriesTitle[] | null;
  id?: number | string;
  push?: true;
}
export interface SeriesHead {
  type: "series";
  rank_by: "score" | "time";
  time_limit_s: number | null;
  countdown_s: number;
  public: boolean;
  watch_delay_s: number;
  sealed: boolean;
  max_undos: number | null;
  max_hints: number;
  late_join: boolean;
  last_call_s: number | null;
  idle_s: number | null;
  series: string;
  rev: number;
  game: string;
  name: string | null;
  rounds: number | null;
  handicap_s: number;
  pause_s: number | null;
  starts_at: number | null;
  seed: string | null;
  play: boolean;
  host: string | null;
  host_name: string;
  deputy: string | null;
  state: "finished" | "playing" | "waiting";
  round: number;
  room: string | null;
  next_at: number | null;
  final: boolean;
  members: number;
  round_game: string | null;
  teams: string[];
  team_best: number;
  club: string | null;
  club_name: string | null;
  qualify: number | null;
  host_online: boolean;
  rooms: string[];
  team_table: TeamRow[];
  qualifiers: string[] | null;
  id?: number | string;
  push?: true;
}
export interface StandingsFrame {
  type: "standings";
  room: string;
  order: string[];
  rows: Row[];
  id?: number | string;
  push?: true;
}
export interface Row {
  player: string;
  name: string;
  score: number;
  moves: number;
  progress: number;
  runs: number;
  status: Status;
  ended_by: Limit | null;
  time_ms: number;
  hints_used: number;
  undos_used: number;
  joined_at: number;
  online: boolean;
  bot: boolean;
  flagged: boolean;
  n?: number;
  rating?: number;
  provisional?: boolean;
  still_provisional?: boolean;
  refund?: number | null;
  rating_change?: number | null;
  outcome?: Outcome | null;
}
export interface Tick {
  type: "tick";
  room: string;
  rows: [number, number, number, number][];
  order?: number[];
  id?: number | string;
  push?: true;
}
export interface ErrorFrame {
  type: "error";
  code: string;
  reason: string;
  message: string;
  retry_ms?: number;
  id?: number | string;
  push?: true;
}

export const GAME_NAMES = ["spider1","spider2","spider4","shady-lanes","klondike1","klondike3","freecell"] as const;
export const BOT_LEVELS = ["easy","medium","hard"] as const;
export const REACTION_NAMES = ["wave","clap","wow","oops","fire","gg"] as const;
export const MAX_NAME = 24 as const;
export const MAX_SEED = 64 as const;
export const MAX_MOVES = 20000 as const;
export const MAX_HINTS = 3 as const;
export const SEATS = 100 as const;
