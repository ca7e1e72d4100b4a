// `python -m scripts.browser_types` writes this file from the server's own types.

export type Place = { member: string; name: string; place: number; score: number; ms: number; away?: boolean; gone?: boolean };
export type Removed = { member: string; name: string };
export type PlacesMessage = { type: "places"; players: number; playing: number; leaders: Place[]; near: Place[]; removed?: Removed[] };
declare module "../../server/protocol" {
  interface FeatureMessages { events: PlacesMessage }
  interface FeatureCommands { events: { id: string; type: "plan"; game: string; house?: Record<string, boolean | number | string | null>; time_limit: number; rounds: number } | { id: string; type: "hold" } | { id: string; type: "rename"; member: string; name: string } | { id: string; type: "let_back"; member: string } | { id: string; type: "allow_chat"; allowed: boolean } }
}
