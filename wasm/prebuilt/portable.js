export default function(){for(var t0,_=new Uint8Array(123),a0=25;a0>=0;--a0)_[48+a0]=52+a0,_[65+a0]=a0,_[97+a0]=26+a0;_[43]=62,_[47]=63;function E0(O,K,C){for(var q,
A,Q=0,V=K,T=C.length,M0=K+(T*3>>2)-(C[T-2]=="=")-(C[T-1]=="=");Q<T;Q+=4)q=_[C.charCodeAt(Q+1)],A=_[C.charCodeAt(Q+2)],O[V++]=_[C.charCodeAt(Q)]<<2|q>>4,V<M0&&(O[V++]=
q<<4|A>>2),V<M0&&(O[V++]=A<<6|_[C.charCodeAt(Q+3)]);return O}function o2(O){E0(t0,1024,"FnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACBpbmRleCBvdXQgb2Yg\
Ym91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91\
dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAY29yZS9zcmMveG1zcy92ZXJpZnkucnMAY29yZS9zcmMvbG1zL3ZlcmlmeS5ycwBjb3JlL3NyYy9zcGhpbmNzL3ZlcmlmeS5ycwBjb3JlL3NyYy92ZXJp\
ZnkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9pbmRleC5ycwBjb3JlL3NyYy9zcGhpbmNzL2RpZ2VzdC5ycwBjb3JlL3Ny\
Yy9zcGhpbmNzL2ZvcnMucnMAY29yZS9zcmMvb3RzL2NoYWlucy5ycwBjb3JlL3NyYy94bXNzL3BhcmFtcy5ycwBjb3JlL3NyYy9zcGhpbmNzL3BhcmFtcy5ycwBjb3JlL3NyYy9sYW5lcy5ycwBjb3JlL3NyYy9o\
YXNoL2Z1bmN0aW9uLnJzAGNvcmUvc3JjL2hhc2gva2VjY2FrLnJzAGNvcmUvc3JjL3RyZWUvcGF0aC5ycwBjb3JlL3NyYy94bXNzL2hhc2hpbmcucnMAY29yZS9zcmMvbG1zL2hhc2hpbmcucnMAY29yZS9zcmMv\
c3BoaW5jcy9oYXNoaW5nLnJzAGNvcmUvc3JjL290cy9lbmNvZGluZy5ycwBjb3JlL3NyYy9oYXNoL3dvcmQucnMAY29yZS9zcmMvaGFzaC9tb2QucnMAY29yZS9zcmMvdHJlZS9tb2QucnMAY29yZS9zcmMvaGFz\
aC9zaGEyL21vZC5ycwBjb3JlL3NyYy9zcGhpbmNzL3dvdHNfYy5ycwB2ZXJpZmllci9zcmMvbGliLnJzAAAvBwAAEwAAADUAAAAxAAAALwcAABMAAABaAAAAHAAAAC8HAAATAAAAWgAAAEAAAAAvBwAAEwAAAEMA\
AAAyAAAALwcAABMAAABDAAAASwAAAC8HAAATAAAAaAAAABkAAABjYWxsZWQgYE9wdGlvbjo6dW53cmFwKClgIG9uIGEgYE5vbmVgIHZhbHVlYXR0ZW1wdCB0byBkaXZpZGUgYnkgemVyb2F0dGVtcHQgdG8gY2Fs\
Y3VsYXRlIHRoZSByZW1haW5kZXIgd2l0aCBhIGRpdmlzb3Igb2YgemVybwAAACwFAABPAAAA/AMAADMAAAAsBQAATwAAAAcEAAA3AAAAgYEAAOcEAAAWAAAAdwAAADQAAADnBAAAFgAAAA8AAAASAAAA5wQAABYA\
AAAPAAAAGAAAAOcEAAAWAAAANQAAABIAAADnBAAAFgAAADUAAAAXAAAA5wQAABYAAAAkAAAAKwAAAOcEAAAWAAAAQgAAADcAAADnBAAAFgAAAEIAAABNAAAA5wQAABYAAABCAAAAUgAAAOcEAAAWAAAAKgAAADQA\
AADnBAAAFgAAACsAAAAlAAAA5wQAABYAAAA7AAAALAAAAOcEAAAWAAAAOwAAAD8AAADnBAAAFgAAADwAAAAZAAAA5wQAABYAAAA8AAAAHgAAAAAAAACwFgAAEAAAAAIAAAADAAAABAAAAAUAAAAGAAAABwAAAOcE\
AAAWAAAAiAAAAE4AAADnBAAAFgAAAIgAAABeAAAA5wQAABYAAACLAAAAKwAAALAFAAAWAAAAXgAAABs="),E0(t0,2480,"sAUAABYAAABnAAAAMgAAALAFAAAWAAAAZwAAAEEAAACwBQAAFgAAAHYAAAAuAAAAs\
AUAABYAAAB2AAAAPQAAALAFAAAWAAAAJQAAACQAAACwBQAAFgAAAEAAAAAeAAAAsAUAABYAAABBAAAADQAAALAFAAAWAAAAPAAAACIAAACwBQAAFgAAAD0AAAArAAAAsAUAABYAAABLAAAAKgAAAKEGAAAYAAAAJ\
QAAAB4AAAChBgAAGAAAACUAAAA6AAAAoQYAABgAAAAlAAAALQAAAKEGAAAYAAAAFgAAACIAAADYngXBXZ27ywfVfDYqKZpiF91wMFoBWZE5WQ732OwvFTELwP9nJjNnERVYaIdKtI6nj/lkDS4M26RP+r4dSLVHo\
k1UGcg3PYzW1NyJZpnhc4Kc/zKut/odz58vWBTVnWeoTdR7aSttD0KJxARzb+N3yDYdaqiFnT+hktaRreYSESz3K/yUITEiwmRMyKNfVZ9RsVNva7iTI73qQFkZdziW4/+OqOI+KJaSOYZTJR5evqq4hSz8mQEro\
izFgdwttw4IybzzZ+YJajunyoSFrme7K/iU/nLzbjzxNh1fOvVPpdGC5q1/Ug5RH2w+K4xoBZtrvUH7q9mDH3khfhMZzeBbZ+YJaoWuZ7ty8248OvVPpX9SDlGMaAWbq9mDHxnN4FvYngXBB9V8NhfdcDA5WQ73M\
QvA/xEVWGinj/lkpE/6vvoGAAAZAAAAPgAAACgAAAD6BgAAGQAAAGcAAAANAAAA+gYAABkAAABnAAAAKQAAACKuKNeYL4pCzWXvI5FEN3EvO03sz/vAtbzbiYGl27XpOLVI81vCVjkZ0AW28RHxWZtPGa+kgj+SG\
IFt2tVeHKtCAgOjmKoH2L5vcEUBW4MSjLLkTr6FMSTitP/Vw30MVW+Je/J0Xb5ysZYWO/6x3oA1Esclpwbcm5Qmac908ZvB0krxnsFpm+TjJU84hke+77XVjIvGncEPZZysd8yhDCR1AitZbyzpLYPkpm6qhHRK1\
PtBvdypsFy1UxGD2oj5dqvfZu5SUT6YEDK0LW3GMag/IfuYyCcDsOQO777Hf1m/wo+oPfML4MYlpwqTR5Gn1W+CA+BRY8oGcG4OCmcpKRT8L9JGhQq3JybJJlw4IRsu7SrEWvxtLE3fs5WdEw04U95jr4tUcwplq\
LJ3PLsKanbmru1HLsnCgTs1ghSFLHKSZAPxTKHov6IBMEK8S2YaqJGX+NBwi0vCML5UBqNRbMcYUu/WGeiS0RCpZVUkBpnWKiBxV4U1DvS40bsycKBqEMjQ0rgWwaQZU6tBUQhsNx6Z647fTHdIJ6hIm+G1vLA0Y\
1rJxbMMHDnLikHjSqrYTnPjY3dPypxbo7iy1vNvLmj8su9d7oKPdGAvF0NvY6V4cqvwoRR4yITsOWQaCALHjCgeYyP6/76Q6b2C3utsUKQVecay96P5vitTcuPyeHHGnGEm6s4+J8oHwsAhx7iG0R7r4M3Wfdrqe\
NFu7n9PffW6bxdyqmfwBqaYyKLFfWMKrg35vgSYPxEbRxwTNQtxG4R9BCP1d9sokyTHQHuryjK8vskVCr6ePEwNEJzEZx1DtkI+y77UxUwqfmX8nCl/Wez61jqrb8tfF1hHSowZRGyYL4pCkUQ3cc/7wLWl27XpW\
8JWOfER8Vmkgj+S1V4cq5iqB9gBW4MSvoUxJMN9DFV0Xb5y/rHegKcG3Jt08ZvBwWmb5IZHvu/GncEPzKEMJG8s6S2qhHRK3KmwXNqI+XZSUT6YbcYxqMgnA7DHf1m/8wvgxkeRp9VRY8oGZykpFIUKtyc4IRsu/\
G0sTRMNOFNUcwpluwpqdi7JwoGFLHKSoei/oktmGqhwi0vCo1FsxxnoktEkBpnWhTUO9HCgahAWwaQZCGw3Hkx3SCe1vLA0swwcOUqq2E5Pypxb828uaO6Cj3RvY6V4FHjIhAgCx4z6/76Q62xQpPej+b7yeHHG0\
AYAABQAAAD1AAAAHwAAANAGAAAUAAAAFwEAABoAAAACAAAA0AYAABQAAAAiAQAAEwAAANAGAAAUAAAAJgEAAA0AAADQBgAAFAAAAB0BAAANAAAA0AYAABQAAABHAQAAIAAAANAGAAAUAAAAcQAAACQAAADQBgAAF\
AAAAHEAAAA+AAAA0AYAABQAAACyAAAAFAAAANAGAAAUAAAAuAAAACEAAADQBgAAFAAAAJIAAAApAAAA0AYAABQAAACSAAAAQwAAACYGAAAXAAAAUgAAACEAAAAmBgAAFwAAAFsAAAAnAAAAAAAAAAEAAAAAAAAAg\
oAAAAAAAACKgAAAAAAAgACAAIAAAACAi4AAAAAAAAABAACAAAAAAIGAAIAAAACACYAAAAAAAICKAAAAAAAAAIgAAAAAAAAACYAAgAAAAAAKAACAAAAAAIuAAIAAAAAAiwAAAAAAAICJgAAAAAAAgAOAAAAAAACAA\
oAAAAAAAICAAAAAAAAAgAqAAAAAAAAACgAAgAAAAICBgACAAAAAgICAAAAAAACAAQAAgAAAAAAIgACAAAAAgAwGAAAZAAAAPwAAAAk="),E0(t0,4928,"5QYAABQAAAAdAAAAMQAAAOUGAAAUAAAANgAAABcAAA\
AAAAAAAQAAAAIAAAADAAAA5QYAABQAAAAwAAAAMwAAAOUGAAAUAAAAMAAAAE8AAADlBgAAFAAAACUAAAAwAAAA5QYAABQAAAAlAAAAUAAAAD4GAAAVAAAAXgAAACgAAAA+BgAAFQAAABkAAAAuAAAAPgYAABUAAA\
AhAAAAJQAAAD4GAAAVAAAAHQAAACwAAAA+BgAAFQAAAB0AAAA2AAAAPgYAABUAAABLAAAAIAAAAD4GAAAVAAAAPQAAADMAAAA+BgAAFQAAAEAAAAAwAAAAxwUAABcAAAA/AAAACQAAAAoBEAEUARQCFAQoAigEKA\
g8AzwGPAwAASAAA0ABCyABDEAAARgCDCACDBgAzwQAABcAAAASAAAAFAAAAM8EAAAXAAAAFQAAABIAAADPBAAAFwAAABUAAAAXAAAAzwQAABcAAAAWAAAAFAAAAM8EAAAXAAAAIwAAACMAAADPBAAAFwAAACcAAA\
ArAAAAzwQAABcAAAAsAAAAMwAAAAAAAAAgRAAAEAAAAAgAAAAJAAAACgAAAAsAAAAMAAAADQAAAM8EAAAXAAAANgAAADEAAADPBAAAFwAAADgAAAAdAAAAzwQAABcAAAA4AAAASgAAAM8EAAAXAAAAOQAAACcAAA\
DPBAAAFwAAADoAAAAxAAAAzwQAABcAAAA/AAAARgAAAM8EAAAXAAAAPwAAAEsAAABUBgAAGAAAACAAAAAFAAAAVAYAABgAAABMAAAAYAAAAFQGAAAYAAAAVAAAADAAAABUBgAAGAAAAF0AAAAhAAAAVAYAABgAAA\
BdAAAAPwAAAPoFAAARAAAAXAAAABgAAAAZBQAAEgAAACMAAAATAAAAGQUAABIAAAAjAAAAMQAAABkFAAASAAAAKAAAABQAAACXBQAAGAAAABYAAAAoAAAAlwUAABgAAAAYAAAARQAAAJcFAAAYAAAAKAAAAF0AAA\
AAAAAA8C0AABAAAAAOAAAADwAAABAAAAARAAAAEgAAAAEAAACXBQAAGAAAACQAAAAsAAAAlwUAABgAAAAdAAAAIgAAAJcFAAAYAAAAHQAAAEEAAACXBQAAGAAAAB8AAAAaAAAAfAUAABoAAABJAAAAGwAAAHwFAA\
AaAAAASwAAACcAAAB8BQAAGgAAAFEAAAAgAAAAfAUAABoAAABRAAAAKgAAAHwFAAAaAAAAVAAAAB0AAAB8BQAAGgAAAFUAAAAlAAAAfAUAABoAAABZAAAAKQAAAHwFAAAaAAAAQQAAADUAAADfBQAAGgAAAHMAAA\
AWAAAACQcMDgMWBiEJBw4RAxYIIQgIDhYEEQkjBgsNCRIHAxUJEwgEBgsPDQwHAxUJHg0EBgsOExMGBBAKIgoE/gQAABoAAABDAAAAIwAAAP4EAAAaAAAAQwAAACwAAAD+BAAAGgAAAEMAAABFAAAA/gQAABoAAA\
BEAAAAIAAAAP4EAAAaAAAARgAAABsAAAD+BAAAGgAAAB0AAAAqAAAA/gQAABoAAAAfAAAAIQAAAP4EAAAaAAAAZwAAAEYAAAD+BAAAGgAAAGcAAABLAAAA/gQAABoAAAAzAAAAPAAAAP4EAAAaAAAANAAAACgAAA\
D+BAAAGgAAADUAAAA1AAAAFAcAABoAAAAbAAAANAAAABQHAAAaAAAAHQAAAB0AAAAUBwAAGgAAACAAAAAfAAAAFAcAABoAAAAOAAAAOAAAAIUGAAAbAAAAVwAAAFEAAACFBgAAGwAAAEsAAAAfAAAAhQYAABsAAA\
BqAAAAMwAAAIUGAAAbAAAAagAAADAAAABkZXN0IGlzIG91dCBvZiBib3VuZHNtaWQgPiBsZW4AALoGAAAVAAAAiAAAAAkAAAC6BgAAFQAAAIkAAAAJAAAAgIAAAICAAACAgAAAgIAAAIKCAACCggAAgoIAAIKCAA\
BtBgAAFwAAADwAAAAzAAAAg4MAAIODAACDgwAAg4MAAAEAAAABAAAAAQAAAAEAAAACAAAAAgAAAAIAAAACAAAAhQYAABsAAACzAAAAIw==")}function W(O,K,C){if(O=O>>>0,C=C>>>0,O+C>t0.length)
throw"trap: invalid memory.fill";t0.fill(K,O,O+C)}function z(O,K,C){t0.copyWithin(O,K,K+C)}function o(){throw new Error("abort")}function u2(O){var K=new ArrayBuffer(
458752),C=new Int8Array(K),q=new Int16Array(K),A=new Int32Array(K),Q=new Uint8Array(K),V=new Uint16Array(K),T=new Uint32Array(K),M0=new Float32Array(K),H2=new Float64Array(
K),Z=Math.imul,d2=Math.fround,J2=Math.abs,F0=Math.clz32,P2=Math.min,j2=Math.max,R2=Math.floor,S2=Math.ceil,p2=Math.trunc,K2=Math.sqrt,t=409840;function l2(e,k){
e=e|0,k=k|0;var f=0,r=0,i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,s=0,G=0,y=0,Y=0,E=0,M=0,F=0,I=0,m=0,U=0,D=0,L=0,N=0,H=0,d=0,J=0,P=0,j=0,R=0,S=0;f=t-30192|
0,t=f;A:{i:{e:{a:{r:{k:{B:{h:{g:{u:{Q:{Y:{w:{if(e>>>0<4097){if(k>>>0<131073){a=2;v:{s:{G:{E:{M:{f:{b:{n:switch(n=Q[6480],n|0){case 0:case 1:break n;case 2:case 3:
break b;case 4:break w;default:break u}if(P0(f,n,e),!A[f>>2])break v;if(l=A[f+20>>2],!l)break s;for(r=A[f+4>>2],a=A[f+8>>2],w=A[f+12>>2],i=A[f+16>>2],n=A[f+24>>
2],W(f+256|0,0,17136),A[f+17392>>2]=r,A[f+17396>>2]=a,A[f+17400>>2]=w,A[f+17404>>2]=i,A[f+17408>>2]=l,A[f+17412>>2]=n,A[f+17416>>2]=w,A[f+17420>>2]=16,r=(w<<1)+
3|0,A[f+17424>>2]=r,W(f,0,256),A[f+23612>>2]=0,A[f+23616>>2]=0,A[f+23604>>2]=0,A[f+23608>>2]=0,A[f+23600>>2]=1,z(f+24112|0,6832,64),g=(i>>>0)/(l>>>0)|0,v=Z(w,g+
r|0),s=Z(r,w),I=Z(w,g),n=g&63,y=-1<<g^-1,h=(l|0)==1?4:(i>>>3|0)+((i&7)!=0)|0,B=k-h|0,F=w+72372|0,G=w+4|0,M=e-G|0,Y=h+76464|0,a=0;;){if(k>>>0<h>>>0&&o(),b=0,r=0,
i=0,h)for(;i=i<<8|r>>>24,r=Q[b+76464|0]|r<<8,b=b+1|0,(h|0)!=(b|0););if(b=w+Z(a,v)|0,b>>>0>B>>>0)break G;if(c=B-b|0,c>>>0<v>>>0)break E;if(v>>>0<s>>>0)break M;if(e>>>
0<G>>>0)break f;if(A[f+23600>>2]=F,A[f+23604>>2]=M,c=i,m=r,E=Z(a,g)&63,r=E&31,(E&63)>>>0>=32?(i=0,E=c>>>r|0):(i=c>>>r|0,E=((1<<r)-1&c)<<32-r|m>>>r),r=i,m=E,c=n&
31,(n&63)>>>0>=32?(i=0,r=r>>>c|0):(i=r>>>c|0,r=((1<<c)-1&r)<<32-c|m>>>c),A[f+23608>>2]=r,A[f+23612>>2]=i,A[f+23616>>2]=a,i=b+Y|0,A[f+17904>>2]=i,A[f+17908>>2]=s,
A[f+17912>>2]=i+s,A[f+17916>>2]=I,A[f+17920>>2]=y&E,A[f+17924>>2]=0,I0(f,5340,f+23600|0,f+17904|0,f+24112|0),a=a+1|0,(l|0)==(a|0))break}break Y}for(j0(f,n,e,k),
l=A[f>>2],a=A[f+4>>2],n=A[f+8>>2],c=A[f+12>>2],e=A[f+16>>2],A[f+29820>>2]=0,A[f+29824>>2]=0,A[f+29812>>2]=0,A[f+29816>>2]=0,A[f+29808>>2]=1,A[f+17632>>2]=1,A[f+
17636>>2]=0,A[f+17640>>2]=1,A[f+17644>>2]=0,A[f+17648>>2]=0,A[f+17652>>2]=0,W(f+23600|0,0,64),W(f+17904|0,0,312),y=f+5784|0,F=f+32|0,M=f+17960|0,w=n,b=a;;){b:{if(w>>>
0>3){for(k=0,r=0,i=0;i=i<<8|r>>>24,r=Q[k+b|0]|r<<8,k=k+1|0,(k|0)!=4;);break b}break B}v=r;b:{if(w>>>0>=4){if(k=w-4|0,k>>>0<=3)break k;for(g=b+4|0,k=0,r=0,i=0;i=
i<<8|r>>>24,r=Q[k+g|0]|r<<8,k=k+1|0,(k|0)!=4;);break b}t=t-16|0;n:{if(e=w>>>0>=4,e){if(e)break n;o()}o()}o()}g=r;b:{n:{if(n>>>0>7){if(k=n-8|0,k>>>0<=15)break n;
k=a+8|0;break b}t=t-16|0;c:{if(e=n>>>0>=8,e){if(e)break c;o()}o()}o()}t=t-16|0,k>>>0<16&&o(),o()}u=k;b:{if(n>>>0>3){for(k=0,r=0,i=0;i=i<<8|r>>>24,r=Q[k+a|0]|r<<
8,k=k+1|0,(k|0)!=4;);break b}break r}h=r;b:{if(n>>>0>=4){if(k=n-4|0,k>>>0<=3)break k;for(B=a+4|0,k=0,r=0,i=0;i=i<<8|r>>>24,r=Q[k+B|0]|r<<8,k=k+1|0,(k|0)!=4;);break b}
break a}if(i=(r<<1)+14&8,s=i^40,s>>>0>e>>>0){t=t-16|0;b:{if(e=e>>>0>=s>>>0,e){if(e)break b;o()}o()}o()}Y0(f,r);b:{n:{c:{o:{C:{F:{I:{m:{D:{Z:{if(k=e-s|0,E=Z(A[f>>
2],A[f+8>>2]),k>>>0>=E>>>0){if(k=k-E|0,k>>>0<=3)break Z;if(I=Z(Z((h>>>0)%5|0,5)+5|0,32-i|0),k=k-4|0,I>>>0>k>>>0)break D;U:{if(e>>>0>3){for(k=0,r=0,i=0;i=i<<8|r>>>
24,r=Q[k+c|0]|r<<8,k=k+1|0,(k|0)!=4;);break U}t=t-16|0,e>>>0<4&&o(),o()}if(A[f+29808>>2]=u,A[f+29812>>2]=16,n>>>0<=23)break m;if(B=32-((g<<1)+14&8)|0,k=n-24|0,B>>>
0>k>>>0)break I;h=r,z(f+23600|0,6832,64),l=l-1|0;U:{if(!l){k=a,i=c;break U}t:{if(n>>>0>3){for(k=0,r=0,i=0;i=i<<8|r>>>24,r=Q[k+a|0]|r<<8,k=k+1|0,(k|0)!=4;);break t}
break r}w=r;t:{if(u=n,n>>>0>=4){if(k=n-4|0,k>>>0<=3)break k;for(n=a+4|0,k=0,r=0,i=0;i=i<<8|r>>>24,r=Q[k+n|0]|r<<8,k=k+1|0,(k|0)!=4;);break t}t=t-16|0;l:{if(e=u>>>
0>=4,e){if(e)break l;o()}o()}o()}if(Y0(f,r),i=(Z(Z((w>>>0)%5|0,5)+6|0,32-((r<<1)+14&8)|0)+Z(A[f>>2],A[f+8>>2])|0)+12|0,i>>>0>e>>>0)break F;k=i+c|0;t:{if(w=e-i|0,
w>>>0>3){for(b=0,r=0,i=0;i=i<<8|r>>>24,r=Q[k+b|0]|r<<8,b=b+1|0,(b|0)!=4;);break t}break B}t:{if(n=w,n>>>0>=4){if(i=n-4|0,i>>>0<=3)break e;for(G=k+4|0,b=0,r=0,i=
0;i=i<<8|r>>>24,r=Q[b+G|0]|r<<8,b=b+1|0,(b|0)!=4;);break t}break a}if(G=(r<<1)+14&8^56,G>>>0>n>>>0)break C;t:{if(n>>>0>3){for(b=0,r=0,i=0;i=i<<8|r>>>24,r=Q[k+b|
0]|r<<8,b=b+1|0,(b|0)!=4;);break t}break r}t:{if(n>>>0>=4){if(i=n-4|0,i>>>0<=3)break e;for(Y=k+4|0,b=0,r=0,i=0;i=i<<8|r>>>24,r=Q[b+Y|0]|r<<8,b=b+1|0,(b|0)!=4;);
break t}break a}if(i=(r<<1)+14&8^56,i>>>0>n>>>0)break o;t:{l:{if(u>>>0>7){if(r=u-8|0,r>>>0<=15)break l;b=a+8|0;break t}t=t-16|0;L:{if(e=u>>>0>=8,e){if(e)break L;
o()}o()}o()}t=t-16|0,r>>>0<16&&o(),o()}if(e=e-8|0,e>>>0<B>>>0)break c;e=f+17904|0,A[e>>2]=g>>>0>8?12:1,A[e+4>>2]=32-((g<<1)+14&8),A[e+8>>2]=0,A[e+12>>2]=0;t:{l:{
if(r=A[e+8>>2],r>>>0<257){if(u=256-r|0,u>>>0<16)break l;z((e+r|0)+56|0,b,16),A[e+8>>2]=r+16;break t}break i}t=t-16|0,u>>>0<16&&o(),o()}t:{l:{if(r=A[e+8>>2],r>>>
0<257){if(b=256-r|0,b>>>0<4)break l;b=(e+r|0)+56|0,u=Q[c|0]|Q[c+1|0]<<8|(Q[c+2|0]<<16|Q[c+3|0]<<24),C[b|0]=u,C[b+1|0]=u>>>8,C[b+2|0]=u>>>16,C[b+3|0]=u>>>24,A[e+
8>>2]=r+4;break t}break i}t=t-16|0,b>>>0<4&&o(),o()}t:{l:{if(r=A[e+8>>2],r>>>0<257){if(b=256-r|0,b>>>0<2)break l;b=(e+r|0)+56|0,u=Q[2116]|Q[2117]<<8,C[b|0]=u,C[b+
1|0]=u>>>8,A[e+8>>2]=r+2;break t}break i}t=t-16|0,b>>>0<2&&o(),o()}b=c+8|0;t:{l:{if(r=A[e+8>>2],r>>>0<257){if(u=256-r|0,u>>>0<B>>>0)break l;B&&z((e+r|0)+56|0,b,
B),A[e+8>>2]=r+B;break t}break i}t=t-16|0,u>>>0<B>>>0&&o(),o()}t:{l:{if(r=A[e+8>>2],r>>>0<257){if(b=256-r|0,b>>>0<i>>>0)break l;i&&z((e+r|0)+56|0,k,i),A[e+8>>2]=
r+i;break t}break i}t=t-16|0,i>>>0>b>>>0&&o(),o()}if(e=A[f+17904>>2],W(F,0,5664),A0(f,e),b=f+24112|0,z(b,f,5696),A[f+24116>>2]=1,i=A[f+17912>>2],i>>>0>=257)break n;
e=n-G|0,i0(b,M,i),u=f+23600|0,i=t-512|0,t=i,W(i,0,512),r=B+7>>>2&65534,r>>>0>=33&&(t=t-16|0,r>>>0>32&&o(),o()),X(b,i,r),e0(i,r,0,u,B),t=i+512|0,b=k,i=G+b|0}r=a+
24|0,a=c+s|0,A[f+17632>>2]=a,A[f+17636>>2]=E,A[f+17640>>2]=(a+E|0)+4,A[f+17644>>2]=I,A[f+17648>>2]=h,a=0,A[f+17652>>2]=0,Y0(y,g),W(f,0,5776),A[f+5776>>2]=v,A[f+
5780>>2]=g,I0(f,2360,f+29808|0,f+17632|0,f+23600|0),u=0;break b}o()}t=t-16|0;Z:{if(e=k>>>0>=4,e){if(e)break Z;o()}o()}o()}t=t-16|0,k>>>0<I>>>0&&o(),o()}t=t-16|0;
m:{if(e=n>>>0>=24,e){if(e)break m;o()}o()}o()}t=t-16|0,k>>>0<B>>>0&&o(),o()}t=t-16|0;F:{if(e=e>>>0>=i>>>0,e){if(e)break F;o()}o()}o()}t=t-16|0;C:{if(e=n>>>0>=G>>>
0,e){if(e)break C;o()}o()}o()}t=t-16|0,i>>>0>n>>>0&&o(),o()}t=t-16|0,e>>>0<B>>>0&&o(),o()}t=t-16|0,i>>>0>256&&o(),o()}for(;u=Q[r+a|0]^Q[(f+23600|0)+a|0]|u,a=a+1|
0,(B|0)!=(a|0););if(!(!(u&255)&&(c=i,a=k,l)))break}a=!(u&255);break u}t=t-16|0;f:{if(e=e>>>0>=G>>>0,e){if(e)break f;o()}o()}o()}o()}t=t-16|0,c>>>0<v>>>0&&o(),o()}
t=t-16|0;G:{if(e=b>>>0<=B>>>0,e){if(e)break G;o()}o()}o()}o()}o()}t=t-16|0,k>>>0>131072&&o(),o()}t=t-16|0,e>>>0>4096&&o(),o()}b=Q[6481];w:{if(b>>>0>=3){C[f+42|0]=
2;break w}if(a=Q[6482],a>>>0>=3){C[f+42|0]=2;break w}if(c=Q[6485],n=Q[6484],l=(c+(n>>>2|0)|0)-4|0,!(!(l>>>0>5|n&7)&c>>>0<2)){C[f+42|0]=2;break w}c=Q[6483],w=(l<<
2)+5924|0,g=Q[w|0],v=Q[w+1|0],h=Q[w+2|0],w=Q[w+3|0],C[f+17564|0]=b,C[f+17565|0]=a,C[f+17566|0]=(c|0)!=0,A[f+17524>>2]=n,A[f+17528>>2]=16,A[f+17532>>2]=n<<1|3,A[f+
17536>>2]=g,A[f+17540>>2]=v,A[f+17544>>2]=h,A[f+17548>>2]=w,A[f+17552>>2]=0,A[f+17556>>2]=0,A[f+17560>>2]=0;v:switch(b|0){case 0:if(!(!c&(a|0)!=2)){C[f+42|0]=2;
break w}z(f,f+17524|0,44);break w;case 1:z(f,f+17524|0,44);break w;default:break v}if(!(!(a|c)|(a|0)==1)){C[f+42|0]=2;break w}R0(f,f+17524|0,Z(l,6)+5948|0)}if(a=
2,n=Q[f+42|0],(n|0)==2)break u;v=A[f>>2],c=A[f+4>>2],m=A[f+8>>2],E=A[f+12>>2],I=A[f+16>>2],U=A[f+20>>2],L=A[f+24>>2],a=A[f+32>>2],A[f+17448>>2]=A[f+28>>2],A[f+17452>>
2]=a,A[f+17456>>2]=A[f+36>>2],N=Q[f+40|0],w=Q[f+41|0],b=Q[f+43|0],a=0,W(f+256|0,0,11440),A[f+11696>>2]=v,A[f+11700>>2]=c,A[f+11704>>2]=m,A[f+11708>>2]=E,A[f+11712>>
2]=I,A[f+11716>>2]=U,A[f+11720>>2]=L,c=A[f+17452>>2],A[f+11724>>2]=A[f+17448>>2],A[f+11728>>2]=c,A[f+11732>>2]=A[f+17456>>2],C[f+11736|0]=N,C[f+11737|0]=w,C[f+11738|
0]=n,C[f+11739|0]=b,A[f+11740>>2]=0,W(f,0,256),W(f+17460|0,0,64),b=A[f+11696>>2],G=A[f+11708>>2],B=A[f+11712>>2],y=A[f+11716>>2],h=A[f+11720>>2],l=A[f+11724>>2],
F=Q[f+11736|0],M=Q[f+11737|0],W(f+17568|0,0,64);w:{v:{s:{G:{E:{M:{f:{b:{n:{c:{o:{C:{F:{I:{m:{D:{Z:{U:{t:{l:{L:{y:{N:{if(k>>>0>=b>>>0){if(g=l+7>>>3|0,n=(F|0)==2,
w=n?g:0,!n)break y;for(;;){if((a|0)==(w|0))break y;if((a|0)==65536)break N;if(n=a+1|0,c=0,a>>>0<g>>>0&&(c=l+(n-g<<3)|0,c=-1<<(c>>>0>=8?8:c)^-1),s=Q[a+6832|0],a=
n,!!(c&s))break}break L}t=t-16|0,k>>>0<b>>>0&&o(),o()}t=t-16|0,o()}Y=Z(G,B-1|0),g=Y+7>>>3|0,B=G+7>>>3|0,W(f+29808|0,0,128),s=Z(h,y)+7>>>3|0;y:{if(M){a=6832,l=65536;
break y}if(W(f+24144|0,0,5664),n=f+24112|0,c=(b|0)==16,A0(n,c?1:3),a=f+17904|0,z(a,n,5696),n=f+23600|0,W(n,0,512),A[f+17908>>2]=1,i0(a,76464,b),e>>>0<b>>>0)break A;
if(i0(a,72368,b),i0(a,6832,c?32:64),c=(B+(g+(w+s|0)|0)|0)+7>>>2&1073741822,c>>>0>=33)break l;S0(a,n,c),a=f+29808|0,e0(n,32,0,a,128),l=128}if(w>>>0>l>>>0)break t;
if(n=l-w|0,n>>>0<s>>>0)break U;if(l=n-s|0,l>>>0<g>>>0)break Z;if(M=a+w|0,w=M+s|0,a=0,g)for(;i=i<<8|r>>>24,r=Q[a+w|0]|r<<8,a=a+1|0,(g|0)!=(a|0););if(c=r,n=i,i=l-
g|0,i>>>0<B>>>0)break D;if(w=w+g|0,a=0,r=0,i=0,B)for(;i=i<<8|r>>>24,r=Q[a+w|0]|r<<8,a=a+1|0,(B|0)!=(a|0););if(a=f+17904|0,W(a,0,256),w=0-Y|0,i=w&31,l=c,(w&63)>>>
0>=32?(c=0,i=-1>>>i|0):(c=-1>>>i|0,i=c|(1<<i)-1<<32-i),A[f+18160>>2]=l&i,A[f+18164>>2]=n&c,n=0-G|0,i=n&31,(n&63)>>>0>=32?i=-1>>>i|0:i=(1<<i)-1<<32-i|-1>>>i,A[f+
18168>>2]=i&r,h>>>0>=65)break m;if(m0(M,s,y,(F|0)!=0,a,h),h)for(i=y&31;A[a>>2]=A[a>>2]+(u<<i),r=u+1|0,u=r,a=a+4|0,(r|0)!=(h|0););if(c=f+17632|0,z(c,f+17904|0,256),
i=A[f+18168>>2],r=A[f+18172>>2],a=A[f+18164>>2],w=a,g=A[f+18160>>2],A[f+17888>>2]=g,A[f+17892>>2]=a,A[f+17896>>2]=i,A[f+17900>>2]=r,e>>>0<b>>>0)break A;if(A[f+24112>>
2]=72368,A[f+24116>>2]=b,A[f+24120>>2]=g,A[f+24124>>2]=a,A[f+24128>>2]=0,n=f+24112|0,p0(f,n,1),r=b+((F|0)==2?4:0)|0,r>>>0>k>>>0)break I;if(h=A[f+11696>>2],G=A[f+
11720>>2],a=A[f+11716>>2],W(n,0,2048),W(f+29808|0,0,256),W(f+23600|0,0,256),B=h>>>2|0,h>>>0>=68)break F;if(A[f+11740>>2]=1,A[f+11744>>2]=i,b=(G>>>2|0)+((G&3)!=0)|
0,b>>>0>=17)break C;if(n=i,G)for(i=f+30144|0,y=f+30160|0,F=k-r|0,d=r+76464|0,s=Z(a+1|0,h),J=(b<<4)+c|0,P=Z(a,h),j=h&124,b=G-1|0,l=0;;){for(r=A[c+12>>2],A[f+30072>>
2]=A[c+8>>2],A[f+30076>>2]=r,r=A[c+4>>2],A[f+30064>>2]=A[c>>2],A[f+30068>>2]=r,A[f+30080>>2]=0,H=l<<2,r=(H^-1)+G|0,M=(r>>>0>=3?3:r)+1|0,A[f+30084>>2]=M,a=0;u=f+
30096|0,r=u+(a<<3)|0,A[r>>2]=1,A[r+4>>2]=0,a=a+1|0,(a|0)!=4;);for(R=b>>>0>=3?3:b,r=c+16|0,l=l+1|0,S=(M<<3)+u|0,a=0;;){if(Y=Z(a+H|0,s),Y>>>0>F>>>0)break o;if(D=F-
Y|0,D>>>0<s>>>0)break c;if(D=f+29808|0,Y=Y+d|0,r0(D,B,a,Y,s),h>>>0>s>>>0)break n;if(a=a+1|0,A[u>>2]=h+Y,A[u+4>>2]=P,u=u+8|0,(S|0)==(u|0))break}for(C[f+30176|0]=
3,A[f+30128>>2]=n,A[f+30132>>2]=n,A[f+30136>>2]=n,A[f+30140>>2]=n,A[i>>2]=0,A[i+4>>2]=0,A[i+8>>2]=0,A[i+12>>2]=0,a=A[c+4>>2],A[y>>2]=A[c>>2],A[y+4>>2]=a,a=A[c+12>>
2],A[y+8>>2]=A[c+8>>2],A[y+12>>2]=a,Q[f+11738|0]==1&&(a=f+17904|0,W(a,0,512),s0(f,j>>>0>T[f+11696>>2],M,f+30128|0,a,B),h0(D,B,a,32)),a=f+23600|0,Z0(f,M,f+30128|
0,f+29808|0,B,a,B),K0(f,1,f+30064|0,f+30096|0,M,a,B),a=0;;){if(c=Z(a+H|0,h),c>>>0>=2049)break b;if(e0(f+23600|0,B,a,c+(f+24112|0)|0,2048-c|0),c=(a|0)!=(R|0),a=a+
1|0,!c)break}if(b=b-4|0,c=r,(J|0)==(r|0))break}if(a=0,A[f+11740>>2]=0,C[f+17952|0]=4,A[f+17904>>2]=n,A[f+17908>>2]=n,A[f+17912>>2]=n,A[f+17916>>2]=n,i=f+17920|0,
A[i>>2]=0,A[i+4>>2]=0,A[i+8>>2]=0,A[i+12>>2]=0,A[i+16>>2]=0,A[i+20>>2]=0,A[i+24>>2]=0,A[i+28>>2]=0,i=Z(h,G),i>>>0>=2049)break w;for(r=f+24112|0,c=i,i=f+23600|0,
V0(f,1,f+17904|0,r,c,i,B),c=i,i=f+17568|0,e0(c,B,0,i,64),z(r,i,64),z(f+17460|0,r,64),A[f+23612>>2]=0,A[f+23616>>2]=0,A[f+23604>>2]=0,A[f+23608>>2]=0,A[f+23600>>
2]=1,c=E&63,F=-1<<E^-1,h=(N|0)==2?4:0,u=h+Z(E+m|0,v)|0,M=((h+v|0)+Z(Z(L,U+1|0),v)|0)+Z(u,I)|0,B=Z(v,m),Y=u-B|0,s=Y-h|0;;){y:{if((a|0)!=(I|0)){if(l=M+Z(u,a-I|0)|
0,l>>>0<=k>>>0)break y;t=t-16|0;N:{if(e=k>>>0>=l>>>0,e){if(e)break N;o()}o()}o()}if(e>>>0<v>>>0)break f;if(e=e-v|0,e>>>0<v>>>0)break M;if(!v)break Q;for(e=v+72368|
0,k=v>>>0>=64?64:v,a=0,u=0;u=Q[e+a|0]^Q[(f+17460|0)+a|0]|u,a=a+1|0,(k|0)!=(a|0););if(a=0,!(u&255))break Q;break u}if(i=k-l|0,i>>>0<u>>>0)break E;if(u>>>0<B>>>0)
break G;if(h>>>0>Y>>>0)break s;if(e>>>0<v>>>0)break v;if(b=g,i=Z(a-1|0,E),r=i&31,(i&63)>>>0>=32?(i=0,G=w>>>r|0):(i=w>>>r|0,G=((1<<r)-1&w)<<32-r|b>>>r),r=i,y=G,b=
c&31,(c&63)>>>0>=32?(i=0,r=r>>>b|0):(i=r>>>b|0,r=((1<<b)-1&r)<<32-b|y>>>b),b=a?r:g,m=a?i:w,U=l+76464|0,y=U+B|0,l=0,(N|0)==2){for(L=s+y|0,r=0,i=0;i=i<<8|r>>>24,r=
Q[l+L|0]|r<<8,l=l+1|0,(l|0)!=4;);l=r}if(A[f+23600>>2]=72368,A[f+23604>>2]=v,A[f+23608>>2]=b,A[f+23612>>2]=m,A[f+23616>>2]=a,A[f+17904>>2]=U,A[f+17908>>2]=B,A[f+
17912>>2]=y,A[f+17916>>2]=s,A[f+17920>>2]=a?G&F:n,A[f+17924>>2]=l,a=a+1|0,!I0(f,5680,f+23600|0,f+17904|0,f+17460|0))break}}a=2;break u}t=t-16|0,c>>>0>32&&o(),o()}
t=t-16|0;t:{if(e=w>>>0<=l>>>0,e){if(e)break t;o()}o()}o()}o()}t=t-16|0,l>>>0<g>>>0&&o(),o()}t=t-16|0,i>>>0<B>>>0&&o(),o()}t=t-16|0,h>>>0>64&&o(),o()}t=t-16|0;I:{
if(e=k>>>0>=r>>>0,e){if(e)break I;o()}o()}o()}t=t-16|0,B>>>0>16&&o(),o()}t=t-16|0,b>>>0>16&&o(),o()}t=t-16|0;o:{if(e=F>>>0>=Y>>>0,e){if(e)break o;o()}o()}o()}t=
t-16|0,s>>>0>D>>>0&&o(),o()}t=t-16|0;n:{if(e=h>>>0<=s>>>0,e){if(e)break n;o()}o()}o()}t=t-16|0;b:{if(e=c>>>0<=2048,e){if(e)break b;o()}o()}o()}t=t-16|0;f:{if(e=
e>>>0>=v>>>0,e){if(e)break f;o()}o()}o()}t=t-16|0,e>>>0<v>>>0&&o(),o()}t=t-16|0,i>>>0<u>>>0&&o(),o()}o()}o()}t=t-16|0,e>>>0<v>>>0&&o(),o()}t=t-16|0,i>>>0>2048&&
o(),o()}if(e>>>0<=3)break g;if(e=e-4|0,e>>>0<w>>>0)break h;if(!w)break Q;for(e=w>>>0>=64?64:w,a=0;u=Q[a+72372|0]^Q[(f+24112|0)+a|0]|u,a=a+1|0,(e|0)!=(a|0););if(a=
0,u&255)break u}a=1}return t=f+30192|0,a&1}t=t-16|0;g:{if(e=e>>>0>=4,e){if(e)break g;o()}o()}o()}t=t-16|0,e>>>0<w>>>0&&o(),o()}t=t-16|0,w>>>0<4&&o(),o()}t=t-16|
0,k>>>0<4&&o(),o()}t=t-16|0,n>>>0<4&&o(),o()}t=t-16|0;a:{if(e=n>>>0>=4,e){if(e)break a;o()}o()}o()}t=t-16|0,i>>>0<4&&o(),o()}t=t-16|0;i:{if(e=r>>>0<=256,e){if(e)
break i;o()}o()}o()}t=t-16|0,e>>>0<b>>>0&&o(),o()}function P0(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0,w=0;A:{if(f>>>0<4)break A;for(;i=i<<8|a>>>24,a=Q[r+72368|0]|a<<
8,r=r+1|0,(r|0)!=4;);if(r=a-1|0,b=k&255,n=b?8:3,k=(r>>>0)/(n>>>0)|0,k>>>0>6||(i=f,f=Z(k,3),c=Q[f+5208|0],(i|0)!=((c<<1)+4|0)))break A;f=f+5206|0,i=Q[f+1|0],k=(r-
Z(k,n)<<1)+(b?5190:5184)|0,r=Q[k+1|0],f=Q[f|0],A[e+16>>2]=Q[k|0],A[e+20>>2]=r,C[e+24|0]=f,A[e+4>>2]=a,A[e+8>>2]=i,A[e+12>>2]=c,w=1}A[e>>2]=w}function I0(e,k,f,r,i){
var a=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,s=0,G=0,y=0,Y=0,E=0,M=0,F=0,I=0,m=0,U=0,D=0;a=t-11072|0,t=a,b=A[k+12>>2],b0[b|0](a+4|0,e),W(a+16|0,0,1088),g=A[a+
4>>2],M=A[a+12>>2],W(a+1104|0,0,8704),c=A[k+20>>2],b0[A[k+16>>2]](e,f,1),f=g>>>0>64,f&&(t=t-16|0,f&&o(),o());A:{i:{e:{a:{if(l=A[r+16>>2],G=b0[c|0](e,l,i,g,A[r+20>>
2],a+16|0)|0,G){if(B=A[r+4>>2],B>>>0>=8705&&(t=t-16|0,B>>>0>8704&&o(),o()),B&&z(a+1104|0,A[r>>2],B),F=A[k+24>>2],b0[b|0](a+9848|0,e),c=A[a+9848>>2],b0[b|0](a+9860|
0,e),h=A[a+9864>>2],b=A[a+9868>>2],f=0,W(a+9872|0,0,544),A[a+10420>>2]=b,W(a+10544|0,0,514),b)for(;;){if((f|0)==272||(n=h-A[(a+16|0)+(f<<2)>>2]|0,n>>>0>=257))break i;
if(n=(a+10544|0)+(n<<1)|0,q[n>>1]=V[n>>1]+1,f=f+1|0,(b|0)==(f|0))break}if(h>>>0>=2)for(u=h>>>0<257,f=1;;){if(!u)break i;if(n=(a+10544|0)+(f<<1)|0,q[n+2>>1]=V[n+
2>>1]+V[n>>1],f=f+1|0,(h|0)==(f|0))break}if(A[a+10416>>2]=V[a+10546>>1],b)for(f=0;;){if((f|0)==272||(n=(A[(a+16|0)+(f<<2)>>2]^-1)+h|0,n>>>0>256)||(u=(a+10544|0)+
(n<<1)|0,n=V[u>>1],n>>>0>=272))break i;if(q[(a+9872|0)+(n<<1)>>1]=f,q[u>>1]=n+1,f=f+1|0,(b|0)==(f|0))break}if(W(a+10544|0,0,256),v=c>>>2|0,c>>>0>=68)break e;for(n=
c&-4,A[a+10432>>2]=l,A[a+10436>>2]=l,A[a+10440>>2]=l,A[a+10444>>2]=l,y=a+10448|0,I=a+10464|0,A[a+10448>>2]=0,A[a+10452>>2]=0,A[a+10456>>2]=0,A[a+10460>>2]=0,A[a+
10464>>2]=0,A[a+10468>>2]=0,A[a+10472>>2]=0,A[a+10476>>2]=0,A[a+10480>>2]=-1,A[a+10484>>2]=-1,A[a+10488>>2]=-1,m=A[a+10416>>2],b=A[a+10420>>2],f=-1;;){A[a+10492>>
2]=f,u=0,c=256,s=0;r:{k:{B:{for(;;){h:{Y=(a+10480|0)+s|0,w=A[Y>>2];g:{u:{if(w){if(w>>>0>=256)break u;break g}if(f=Z(n,A[(u<<2)+y>>2]),f>>>0>B>>>0)break h;if(w=B-
f|0,w>>>0<n>>>0)break B;e0(a+10544|0,v,u,f+(a+1104|0)|0,n),w=-1}for(f=u<<2,U=f+y|0,D=f+I|0,f=b;;){if(f>>>0<=m>>>0){b=f;break g}if(b=f-1|0,f>>>0>=273||(f=V[(a+9872|
0)+(b<<1)>>1],f>>>0>=272))break i;if(w=A[(a+16|0)+(f<<2)>>2],A[U>>2]=f,A[D>>2]=w,f=Z(f,n),f>>>0>B>>>0)break A;if(E=B-f|0,n>>>0>E>>>0)break k;if(r0(a+10544|0,v,u,
f+(a+1104|0)|0,n),f=b,w=(w^-1)+h|0,!(w>>>0>255))break}}if(u=u+1|0,A[Y>>2]=w,A[a+10420>>2]=b,c=c>>>0>w>>>0?w:c,s=s+4|0,(s|0)!=16)continue;break r}break}break A}t=
t-16|0,n>>>0>w>>>0&&o(),o()}t=t-16|0,n>>>0>E>>>0&&o(),o()}if((c|0)!=256){f=a+10496|0,z(f,a+10432|0,48),b0[F|0](e,f,c,a+10544|0,v),f=A[a+10468>>2],u=A[a+10472>>2],
w=A[a+10476>>2],A[a+10464>>2]=A[a+10464>>2]+c,A[a+10468>>2]=f+c,A[a+10472>>2]=c+u,A[a+10476>>2]=c+w,u=A[a+10484>>2],w=A[a+10488>>2],f=A[a+10492>>2]-c|0,A[a+10480>>
2]=A[a+10480>>2]-c,A[a+10484>>2]=u-c,A[a+10488>>2]=w-c;continue}break}if(f=A[r+12>>2],A[a+10496>>2]=A[r+8>>2],A[a+10500>>2]=f,f=a+9872|0,W(f,0,256),A[a+9824>>2]=
0,A[a+9828>>2]=1,A[a+9808>>2]=l,A[a+9812>>2]=l,A[a+9816>>2]=l,A[a+9820>>2]=l,r=Z(g,M),r>>>0>=8705)break a;b=A[a+9836>>2],A[a+10568>>2]=A[a+9832>>2],A[a+10572>>2]=
b,b=A[a+9828>>2],A[a+10560>>2]=A[a+9824>>2],A[a+10564>>2]=b,b=A[a+9820>>2],A[a+10552>>2]=A[a+9816>>2],A[a+10556>>2]=b,b=A[a+9812>>2],A[a+10544>>2]=A[a+9808>>2],
A[a+10548>>2]=b,b=r,r=g>>>2|0,b0[A[k+28>>2]](e,a+10544|0,a+1104|0,b,f,r),K0(e,A[k+32>>2],a+9808|0,a+10496|0,1,f,r),e0(f,r,0,i,64)}return t=a+11072|0,G}t=t-16|0,
r>>>0>8704&&o(),o()}t=t-16|0,v>>>0>16&&o(),o()}t=t-16|0,o()}t=t-16|0;A:{if(e=f>>>0<=B>>>0,e){if(e)break A;o()}o()}o()}function j0(e,k,f,r){var i=0,a=0;A:{i:{if((k&
255)!=3){i=1,k=0;break i}e:{if(f>>>0>3){for(k=0;a=a<<8|i>>>24,i=Q[k+72368|0]|i<<8,k=k+1|0,(k|0)!=4;);break e}t=t-16|0,f>>>0<4&&o(),o()}if(f>>>0<=3)break A;k=4}A[e>>
2]=i,A[e+4>>2]=k+72368,A[e+8>>2]=f-k,k=k>>>0>r>>>0?r:k,A[e+12>>2]=k+76464,A[e+16>>2]=r-k;return}t=t-16|0;A:{if(e=f>>>0>=4,e){if(e)break A;o()}o()}o()}function Y0(e,k){
var f=0,r=0,i=0;f=32-((k<<1)+14&8)|0,A[e>>2]=f,k=k-1&3,r=1<<(1<<k),A[e+4>>2]=r,i=e,e=f<<3>>>k|0,A[i+8>>2]=(((F0(Z(e,r-1|0))^31)>>>k|0)+e|0)+1}function A0(e,k){var f=0,
r=0,i=0,a=0;A[e>>2]=k,A[e+4>>2]=4,A[e+8>>2]=0,A[e+12>>2]=0,A[e+16>>2]=0,A[e+20>>2]=0,A[e+24>>2]=0,A[e+28>>2]=0;A:{if(k>>>0>6)break A;i:{e:{a:{r:{k:{if((k|0)==1)
break k;switch(i=2896,k-2|0){case 2:break k;case 0:break r;case 3:break a;case 4:break e;default:break i}}for(r=(k|0)==4?2992:2960,i=e+32|0,e=0;k=i+(e<<4)|0,f=A[r+
(e<<2)>>2],A[k>>2]=f,A[k+4>>2]=f,A[k+8>>2]=f,A[k+12>>2]=f,e=e+1|0,(e|0)!=8;);break A}i=2704;break i}i=2768;break i}i=2832}for(a=e+32|0,k=0;f=(k<<3)+i|0,e=A[f>>2],
r=a+(k<<5)|0,f=A[f+4>>2],A[r>>2]=f,A[r+4>>2]=f,A[r+8>>2]=f,A[r+12>>2]=f,A[r+16>>2]=e,A[r+20>>2]=e,A[r+24>>2]=e,A[r+28>>2]=e,e=k+1|0,k=e,(e|0)!=8;);}}function i0(e,k,f){
var r=0,i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,s=0,G=0,y=0,Y=0;if(a=t-16|0,t=a,f)for(s=e+1088|0;;){n=A[e+16>>2],r=n&3,b=r?4-r|0:192,w=f>>>0>b>>>0?b:f,B=
w&252,b=B+k|0;A:{if(r){if(r=k,!B)break A;for(;i=Q[r|0]|Q[r+1|0]<<8|(Q[r+2|0]<<16|Q[r+3|0]<<24),n=i&16711935,i=n<<24|n>>>8|(i<<8|i>>>24)&16711935,A[a>>2]=i,A[a+4>>
2]=i,A[a+8>>2]=i,A[a+12>>2]=i,p(e,a,1),r=r+4|0,(b|0)!=(r|0););break A}r=n>>>2|0;i:{if(n>>>0<513){if(u=w>>>2|0,i=128-r|0,u>>>0>i>>>0)break i;if(u)for(G=(r<<4)+s|
0,i=0;;){for(r=(i<<2)+k|0,y=Q[r|0]|Q[r+1|0]<<8|(Q[r+2|0]<<16|Q[r+3|0]<<24),r=0,c=0,h=0,g=0,v=0;Y=c,c=r<<3,l=(y>>>24-c&255)<<c,c=Y|l,h=h|l,g=g|l,v=v|l,r=r+1|0,(r|
0)!=4;);if(r=(i<<4)+G|0,A[r>>2]=c,A[r+4>>2]=h,A[r+8>>2]=g,A[r+12>>2]=v,r=i+1|0,i=r,(r|0)==(u|0))break}A[e+16>>2]=n+B;break A}t=t-16|0;e:{if(e=r>>>0<=128,e){if(e)
break e;o()}o()}o()}t=t-16|0,i>>>0<u>>>0&&o(),o()}if(f=f-w|0,r=w&3,r)for(i=r+b|0;r=Q[b|0],A[a>>2]=r,A[a+4>>2]=r,A[a+8>>2]=r,A[a+12>>2]=r,$(e,a,1),r=b+1|0,b=r,(r|
0)!=(i|0););if(k=k+w|0,G0(e),!f)break}t=a+16|0}function R0(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0;for(r=t-32|0,t=r;A[(r+8|0)+(i<<2)>>2]=Q[f|0],f=f+1|0,i=
i+1|0,(i|0)!=6;);if(f=A[r+28>>2],f){n=A[r+8>>2],c=A[r+12>>2],w=A[r+16>>2],u=A[r+20>>2],l=A[r+24>>2],i=A[k>>2],a=Q[k+41|0],C[e+40|0]=Q[k+40|0],C[e+41|0]=a,C[e+42|
0]=Q[k+42|0],A[e>>2]=i,b=1<<f,A[e+4>>2]=b,i=i<<3,k=(i>>>0)/(f>>>0)|0,A[e+8>>2]=k,A[e+12>>2]=n,A[e+16>>2]=c,A[e+20>>2]=w,A[e+24>>2]=u,A[e+28>>2]=l,f=i-Z(k,f)|0,A[e+
32>>2]=(a|0)==1&&f>>>0>=2?2:f,f=e,e=Z(k,b-1|0),A[f+36>>2]=(e>>>1|0)+(e&1),t=r+32|0;return}o()}function S0(e,k,f){var r=0,i=0,a=0,b=0;i=t-16|0,t=i,r=A[e>>2];A:{if(r>>>
0<=6){if(G0(e),!f)break A;for(b=(r|0)==1||(r|0)==4?8:16,r=0;A[i>>2]=r,A[i+4>>2]=r,A[i+8>>2]=r,A[i+12>>2]=r,p(e,i,1),a=f>>>0>b>>>0?b:f,X(e,k,a),r=r+1|0,k=(a<<4)+
k|0,f=f-a|0,!!f;);break A}X(e,k,f)}t=i+16|0}function e0(e,k,f,r,i){var a=0,b=0;if(i=i>>>2|0,i=k>>>0>i>>>0?i:k,i)for(b=((f&3)<<2)+e|0,k=0;e=(k<<2)+r|0,f=A[b+(k<<
4)>>2],a=f&16711935,f=a<<24|a>>>8|(f<<8|f>>>24)&16711935,C[e|0]=f,C[e+1|0]=f>>>8,C[e+2|0]=f>>>16,C[e+3|0]=f>>>24,k=k+1|0,(i|0)!=(k|0););}function m0(e,k,f,r,i,a){
var b=0,n=0,c=0,w=0,u=0,l=0,B=0;if(a)for(u=(a<<2)+i|0,l=-1<<f^-1,B=r?f&31:0,a=0;;){A:{if(f>>>0<=b>>>0)break A;for(c=k>>>0<a>>>0?a:k;;){if((a|0)!=(c|0)){if(w=Q[e+
a|0],n=r?w<<b|n:n<<8|w,a=a+1|0,b=b+8|0,b>>>0<f>>>0)continue;break A}break}t=t-16|0,o()}if(b=b-f|0,c=n>>>(r?0:b&31)|0,n=n>>>B|0,A[i>>2]=c&l,i=i+4|0,(u|0)==(i|0))
break}}function p0(e,k,f){e=e|0,k=k|0,f=f|0;var r=0,i=0,a=0,b=0,n=0,c=0,w=0;a=t-512|0,t=a;A:{if(f){r=A[k+8>>2],i=A[k+12>>2],w=A[k+16>>2],A[e+11648>>2]=w,A[e+11652>>
2]=w,A[e+11656>>2]=w,A[e+11660>>2]=w,A[e+11664>>2]=i,A[e+11668>>2]=i,A[e+11672>>2]=i,A[e+11676>>2]=i,A[e+11680>>2]=r,A[e+11684>>2]=r,A[e+11688>>2]=r,A[e+11692>>
2]=r;i:{if(Q[e+11738|0]!=1)break i;for(W(a+256|0,0,256);i=a+256|0,r=Z(b,24)+k|0,r0(i,16,c,A[r>>2],A[r+4>>2]),r=b+1|0,b=(f|0)!=(r|0)?r:0,r=c+1|0,c=r,(r|0)!=4;);for(z(
a,i,256),r=0;;){if(f=r<<4,b=f+e|0,i=f+a|0,f=A[b+4>>2]==A[i+4>>2],((f?-2147483648:0)&(A[b+12>>2]==A[i+12>>2]?-2147483648:0))==-2147483648?f=((A[b>>2]==A[i>>2]?-2147483648:
0)&(A[b+8>>2]==A[i+8>>2]?-2147483648:0))==-2147483648:f=0,f){if(r=r+1|0,(r|0)!=16)continue;break i}break}z(e,a,256),c=13;e:{a:{r:{k:switch(Q[e+11737|0]-1|0){default:
if(A[e+11696>>2]==16)break r;c=1;break;case 0:break a;case 1:break k}A[a+256>>2]=c;break e}A[a+256>>2]=1;break e}A[a+256>>2]=12}A0(e+256|0,A[a+256>>2])}if(r=A[e+
272>>2],A[e+280>>2]==(0-r|0)&A[e+284>>2]==(0-((r|0)!=0)|0)){f=14,b=13,c=12,r=12;i:{e:switch(Q[e+11737|0]-1|0){default:if(b=1,A[e+11696>>2]==16){c=1,r=1;break i}
f=3;break;case 0:break i;case 1:break e}c=b,r=f}for(b=e+256|0,w=a+272|0,A[a+272>>2]=c,A[a+276>>2]=r,A[a+280>>2]=0,A[a+284>>2]=0,c=0,r=256;;){if(f=A[w+(c<<2)>>2],
A0(b,f),i0(b,A[k>>2],A[k+4>>2]),!Q[e+11737|0]){if(i=A[e+11696>>2]>>>2|0,f>>>0<=6)f=(f|0)==1||(f|0)==4?16:32;else{if((f|0)==11){f=42;break A}if(f>>>0>10){f=34;break A}
n=t-16|0,t=n,C[n+3|0]=0,C[n+4|0]=32,C[n+5|0]=48,C[n+6|0]=64,C[n+7|0]=28,C[n+8|0]=28,C[n+9|0]=32,C[n+10|0]=28,C[n+11|0]=32,C[n+12|0]=48,C[n+13|0]=64,C[n+14|0]=32,
C[n+15|0]=64;i:{if(f>>>0<=12){t=n+16|0,f=Q[f+(n+3|0)|0];break i}t=t-16|0,o()}f=50-(f>>>1|0)|0}if(i>>>0>f>>>0|f>>>0>=33)break A;p(b,(i<<4)+4416|0,f-i|0),G0(b)}if(c=
c+1|0,r=r+5696|0,b=r+e|0,(r|0)==11648)break}}t=a+512|0;return}t=t-16|0,o()}t=t-16|0;A:{i:{if(i>>>0<=32){if(f>>>0>32)break i;if(f>>>0>=i>>>0)break A;o()}o()}o()}
o()}function r0(e,k,f,r,i){var a=0;if(i=i>>>2|0,i=k>>>0>i>>>0?i:k,i)for(f=((f&3)<<2)+e|0,k=0;e=(k<<2)+r|0,e=Q[e|0]|Q[e+1|0]<<8|(Q[e+2|0]<<16|Q[e+3|0]<<24),a=e&16711935,
A[f+(k<<4)>>2]=a<<24|a>>>8|(e<<8|e>>>24)&16711935,k=k+1|0,(i|0)!=(k|0););}function s0(e,k,f,r,i,a){var b=0,n=0;b=t-11392|0,t=b,k=A[(Z(k,5696)+e|0)+256>>2],W(b+5728|
0,0,5664),n=b+5696|0,A0(n,k),z(b,n,5696),A[b+4>>2]=f,f=A[e+11696>>2],k=f>>>2|0,f>>>0>=68&&(t=t-16|0,k>>>0>16&&o(),o()),p(b,e,k),G0(b),y0(!Q[e+11737|0],e+11648|0,
b,r),$(b,r+32|0,2),S0(b,i,a),t=b+11392|0}function h0(e,k,f,r){var i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0;if(a=k>>>0>r>>>0?r:k,a)for(r=0;k=r<<4,i=k+f|0,b=A[i+4>>2],n=A[i+
8>>2],c=A[i+12>>2],k=e+k|0,w=A[k+4>>2],u=A[k+8>>2],l=A[k+12>>2],A[k>>2]=A[k>>2]^A[i>>2],A[k+4>>2]=b^w,A[k+8>>2]=n^u,A[k+12>>2]=c^l,k=r+1|0,r=k,(k|0)!=(a|0););}function Z0(e,k,f,r,i,a,b){
var n=0,c=0;n=t-48|0,t=n,c=Z(i>>>0>b>>>0,5696)+e|0,A[c+260>>2]=k,k=Q[e+11737|0],z(n,e+11648|0,48),e=c+256|0,y0(!k,n,e,f),$(e,f+32|0,2),p(e,r,i),X(e,a,b),t=n+48|
0}function B2(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0,n=0,c=0,w=0;b=t-576|0,t=b,c=A[e+11744>>2],n=A[k+16>>2],w=A[e+11740>>2],C[b+48|0]=w?3:2,c=
w?c:0,A[b>>2]=c,A[b+4>>2]=c,A[b+8>>2]=c,A[b+12>>2]=c,A[b+16>>2]=n,A[b+20>>2]=n,A[b+24>>2]=n,A[b+28>>2]=n,n=A[k+4>>2],A[b+32>>2]=A[k>>2],A[b+36>>2]=n,n=A[k+12>>2],
A[b+40>>2]=A[k+8>>2],A[b+44>>2]=n,k=A[k+20>>2];A:{if(Q[e+11738|0]==1){if(n=b- -64|0,W(n,0,512),r>>>0>=33)break A;s0(e,T[e+11696>>2]<r<<2>>>0,k,b,n,r),h0(f,r,n,32)}
Z0(e,k,b,f,r,i,a),t=b+576|0;return}t=t-16|0,r>>>0>32&&o(),o()}function K0(e,k,f,r,i,a,b){var n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,s=0,G=0,y=0,Y=0,E=0,M=0,F=0,I=0,
m=0,U=0,D=0,L=0,N=0,H=0,d=0,J=0,P=0,j=0,R=0,S=0,x=0;c=t-544|0,t=c,W(c,0,512),M=b<<1;A:{i:{e:{a:{if(b>>>0<=16)for(v=A[f>>2],H=A[r+4>>2],n=b<<4,F=n+c|0,d=(i<<3)+r|
0,s=b<<2,J=a+n|0,G=A[f+4>>2],y=A[f+8>>2],Y=A[f+12>>2],E=A[f+16>>2],P=n-16>>>4>>>0<b>>>0;;){if(i=0,n=r,l>>>0>=H>>>0)break a;for(;;){if(w=A[n+4>>2],w>>>0<l>>>0)break e;
if(w=w-l|0,w>>>0<s>>>0)break i;if(r0(F,b,i,A[n>>2]+l|0,s),i=i+1|0,n=n+8|0,(d|0)==(n|0))break}if(b)for(j=Y&1,R=y&1,S=G&1,x=v&1,w=0,i=a;;){if(!P)break A;if(u=w<<4,
n=u+F|0,I=A[n+12>>2],m=A[i+12>>2],U=A[n+8>>2],h=A[i+8>>2],D=A[n+4>>2],B=A[i+4>>2],L=A[n>>2],g=A[i>>2],N=x?L^g:0,u=c+u|0,A[u>>2]=g^N,g=S?D^B:0,A[u+4>>2]=B^g,B=h,
h=R?h^U:0,A[u+8>>2]=B^h,B=u,u=j?I^m:0,A[B+12>>2]=u^m,A[n>>2]=N^L,A[n+4>>2]=g^D,A[n+8>>2]=h^U,A[n+12>>2]=u^I,w=w+1|0,i=i+16|0,(J|0)==(i|0))break}v=v>>>1|0,A[f>>2]=
v,G=G>>>1|0,A[f+4>>2]=G,y=y>>>1|0,A[f+8>>2]=y,Y=Y>>>1|0,A[f+12>>2]=Y,E=E+1|0,A[f+16>>2]=E,i=A[f+28>>2],A[c+536>>2]=A[f+24>>2],A[c+540>>2]=i,i=A[f+20>>2],A[c+528>>
2]=A[f+16>>2],A[c+532>>2]=i,i=A[f+12>>2],A[c+520>>2]=A[f+8>>2],A[c+524>>2]=i,i=A[f+4>>2],A[c+512>>2]=A[f>>2],A[c+516>>2]=i,b0[k|0](e,c+512|0,c,M,a,b),l=l+s|0}t=
t-16|0,M>>>0>32&&o(),o()}t=c+544|0;return}t=t-16|0;e:{if(e=w>>>0>=l>>>0,e){if(e)break e;o()}o()}o()}t=t-16|0,w>>>0<s>>>0&&o(),o()}t=t-16|0,o()}function V0(e,k,f,r,i,a,b){
var n=0,c=0,w=0,u=0,l=0,B=0;w=t-41280|0,t=w,A[e+5956>>2]=k,n=Q[e+11737|0],c=w+5696|0,z(c,e+11648|0,48),u=!n,n=e+5952|0,y0(u,c,n,f),z(w,n,5696),$(w,f+32|0,2);A:{
if(!Q[e+11738|0]){i0(w,r,i);break A}for(n=0;l=w+5696|0,c=l+(n<<4)|0,A[c+8>>2]=0,A[c+12>>2]=0,A[c>>2]=0,A[c+4>>2]=0,n=n+1|0,(n|0)!=2176;);i:{e:{if(k){if(c=(i>>>0)/
(k>>>0)|0,n=c>>>2|0,c>>>0>=8708)break e;for(s0(e,1,k,f,l,n),n=0;e=(w+40512|0)+(n<<4)|0,A[e+8>>2]=0,A[e+12>>2]=0,A[e>>2]=0,A[e+4>>2]=0,n=n+1|0,(n|0)!=48;);if(k=0,
e=(i>>>0)/192|0,c=((Z(e,192)|0)!=(i|0))+e|0,!c)break A;for(e=2176,f=w+5696|0;;){if(k>>>0>i>>>0)break i;if(l=w+40512|0,u=i-k|0,n=(u>>>0>=192?192:u)>>>2|0,r0(l,n,
0,k+r|0,u),u=e>>>0<n>>>0,B=u?0:n,e=e-B|0,u=u?0:f,h0(l,n,u||16,u?n:0),p(w,l,n),G0(w),f=(B<<4)+f|0,k=k+192|0,c=c-1|0,!c)break}break A}o()}t=t-16|0,n>>>0>2176&&o(),
o()}t=t-16|0;i:{if(e=k>>>0<=i>>>0,e){if(e)break i;o()}o()}o()}X(w,a,b),t=w+41280|0}function h2(e){e=e|0;var k=0,f=0;k=e+3&-4,k>>>0>=65537&&(t=t-16|0,k>>>0>65536&&
o(),o()),e=t-512|0,t=e,W(e,0,512),f=k+7>>>2&65534,f>>>0>=33&&(t=t-16|0,f>>>0>32&&o(),o()),X(207536,e,f),e0(e,f,0,6832,k),t=e+512|0}function g2(e,k){e=e|0,k=k|0;
var f=0,r=0,i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,s=0,G=0,y=0,Y=0,E=0;a=t-112|0,t=a;A:{i:{e:{a:{r:{k:{B:{h:{g:{u:{Q:{Y:{w:{v:{s:{G:{E:{M:{if(e>>>0<4097){
if(k>>>0>=131073)break M;c=3;f:{b:{n:{c:switch(B=Q[6480],B|0){case 0:case 1:break c;case 2:case 3:break n;case 4:break b;default:break f}if(P0(a+4|0,B,e),!A[a+4>>
2]){c=2;break f}u=A[a+12>>2],i=A[a+16>>2],w=A[a+20>>2],r=A[a+28>>2],f=A[a+24>>2],C[6536]=f>>>0>1,C[6537]=r,C[6538]=i,C[6539]=w,C[6540]=f,W(6541,0,35);c:{o:{C:switch(r=
u-1|0,r|0){case 0:case 2:break c;case 1:break o;default:break C}if(u-11>>>0<2)break c}if(r>>>0>11)break f}if(b=4,(f|0)!=1){if(!f)break E;b=(w>>>3|0)+((w&7)!=0)|
0}if(c=1,((i+b|0)+Z(f,Z(i,(((w>>>0)/(f>>>0)|0)+(i<<1)|0)+3|0))|0)!=(k|0))break f;if(b=(f|0)==1?4:(w>>>3|0)+((w&7)!=0)|0,b>>>0>k>>>0)break G;if(r=0,f=0,b)for(;f=
f<<8|r>>>24,r=Q[n+76464|0]|r<<8,n=n+1|0,(b|0)!=(n|0););if(l=r,r=w&31,(w&63)>>>0>=32?(n=0,r=f>>>r|0):(n=f>>>r|0,r=((1<<r)-1&f)<<32-r|l>>>r),r|n)break f;if(k=k-b|
0,k>>>0<i>>>0)break a;if(r=a+4|0,W(r,0,64),A[1630]=u,A[1631]=i,A[1632]=0,A[1633]=0,k=(i|0)==24?4:i,k-65>>>0<=4294967231)break s;c=a+5|0,k=k-1|0;c:{o:{if(f=A[1632],
f>>>0<257){if(n=256-f|0,n>>>0<k>>>0)break o;k&&z(f+6576|0,c,k),A[1632]=k+f;break c}t=t-16|0;C:{if(e=f>>>0<=256,e){if(e)break C;o()}o()}o()}t=t-16|0,k>>>0>n>>>0&&
o(),o()}c:{o:{if(k=A[1632],k>>>0<257){if(f=256-k|0,!f)break o;C[k+6576|0]=Q[4e3],A[1632]=k+1;break c}break k}t=t-16|0,f||o(),o()}f=b+76464|0;c:{o:{if(k=A[1632],
k>>>0<257){if(c=256-k|0,c>>>0<i>>>0)break o;i&&z(k+6576|0,f,i),A[1632]=k+i;break c}break k}t=t-16|0,i>>>0>c>>>0&&o(),o()}if(e>>>0<=3)break v;if(e=e-4|0,e>>>0<i>>>
0)break w;c:{if(e=A[1632],e>>>0<257){if(k=256-e|0,k>>>0<i>>>0)break a;i&&z(e+6576|0,72372,i),A[1632]=e+i;break c}break r}if(i>>>0<b>>>0|i>>>0>=65)break Y;f=r+b|
0,e=i-b|0;c:{o:{if(k=A[1632],k>>>0<257){if(r=256-k|0,r>>>0<e>>>0)break o;e&&z(k+6576|0,f,e),A[1632]=e+k;break c}break k}t=t-16|0,e>>>0>r>>>0&&o(),o()}c:{o:{if(e=
A[1632],e>>>0<257){if(k=256-e|0,k>>>0<b>>>0)break o;b&&z(e+6576|0,76464,b),A[1632]=e+b;break c}break r}t=t-16|0,k>>>0<b>>>0&&o(),o()}c=0;break f}if(c=2,e>>>0<4||
(f=a+4|0,j0(f,B,e,k),h=A[a+4>>2],w=A[a+16>>2],u=A[a+20>>2],g=A[a+8>>2],b=A[a+12>>2],X0(f,g,b),A[a+4>>2]!=1)||(e=A[a+12>>2],((e<<1)+14&8^56)!=(b|0))||(y=h-1|0,y>>>
0>=8))break f;for(s=A[a+8>>2],q[3268]=B|h<<8,W(6538,0,38),c=1,n=2;;){if(f=(s>>>0)%5|0,r=((Z(f,327680)|16777216<<(e-1&3))-((e<<9)+3584&2048)|e>>>0>8)+335872|0,q[n+
6536>>1]=r,q[n+6538>>1]=r>>>16,Y=a+4|0,Y0(Y,e),l=32-((e<<1)+14&8)|0,v=Z(f,5),i=(Z(l,v+6|0)+Z(A[a+4>>2],A[a+12>>2])|0)+12|0,i>>>0>u>>>0)break f;n:{if(i>>>0>3){for(n=
0,r=0,f=0;f=f<<8|r>>>24,r=Q[n+w|0]|r<<8,n=n+1|0,(n|0)!=4;);break n}t=t-16|0,i>>>0<4&&o(),o()}if(v=v+5|0,r>>>v|0)break f;n:{if(i>>>0>=4){if(f=i-4|0,f>>>0<=3)break e;
for(E=w+4|0,n=0,r=0,f=0;f=f<<8|r>>>24,r=Q[n+E|0]|r<<8,n=n+1|0,(n|0)!=4;);break n}t=t-16|0;c:{if(e=i>>>0>=4,e){if(e)break c;o()}o()}o()}if((e|0)!=(r|0))break f;n:{
c:{if(f=(i-Z(l,v)|0)-4|0,f>>>0<=i>>>0){if(r=i-f|0,r>>>0<=3)break c;for(v=f+w|0,n=0,r=0,f=0;f=f<<8|r>>>24,r=Q[n+v|0]|r<<8,n=n+1|0,(n|0)!=4;);break n}t=t-16|0;o:{
if(e=f>>>0<=i>>>0,e){if(e)break o;o()}o()}o()}t=t-16|0,r>>>0<4&&o(),o()}if((r|0)!=(s|0))break f;if(G=G+1|0,(h|0)!=(G|0)){if(g=i+w|0,b=u-i|0,X0(Y,g,b),!A[a+4>>2])
break f;if(e=A[a+12>>2],f=(e<<1)+14&8^56,f>>>0>b>>>0)break g;s=A[a+8>>2],u=b-f|0,w=f+g|0,n=G<<2|2;continue}break}n:{c:{if(b>>>0>7){if(f=b-8|0,f>>>0<=15)break c;
f=g+8|0;break n}t=t-16|0;o:{if(e=b>>>0>=8,e){if(e)break o;o()}o()}o()}t=t-16|0,f>>>0<16&&o(),o()}if(u>>>0<=3)break Q;if(u>>>0<=7)break u;if(r=u-8|0,r>>>0<l>>>0)
break i;A[1630]=e>>>0>8?12:1,A[1631]=32-((e<<1)+14&8),A[1632]=0,A[1633]=0;n:{c:{if(e=A[1632],e>>>0<257){if(r=256-e|0,r>>>0<16)break c;z(e+6576|0,f,16),A[1632]=e+
16;break n}break r}t=t-16|0,r>>>0<16&&o(),o()}n:{if(e=A[1632],e>>>0<257){if(f=256-e|0,f>>>0<4)break e;f=e+6576|0,r=Q[w|0]|Q[w+1|0]<<8|(Q[w+2|0]<<16|Q[w+3|0]<<24),
C[f|0]=r,C[f+1|0]=r>>>8,C[f+2|0]=r>>>16,C[f+3|0]=r>>>24,A[1632]=e+4;break n}break r}n:{c:{if(e=A[1632],e>>>0<257){if(f=256-e|0,f>>>0<2)break c;f=e+6576|0,r=Q[2116]|
Q[2117]<<8,C[f|0]=r,C[f+1|0]=r>>>8,A[1632]=e+2;break n}break r}t=t-16|0,f>>>0<2&&o(),o()}f=w+8|0;n:{if(e=A[1632],e>>>0<257){if(r=256-e|0,r>>>0<l>>>0)break i;l&&
z(e+6576|0,f,l),A[1632]=e+l;break n}break r}if((B|0)==3){n:{if(k>>>0>3){for(e=0,r=0,f=0;f=f<<8|r>>>24,r=Q[e+76464|0]|r<<8,e=e+1|0,(e|0)!=4;);break n}t=t-16|0,k>>>
0<4&&o(),o()}if((r|0)!=(y|0))break f}c=(i|0)!=(u|0);break f}w=Q[6481];b:{if(w>>>0>=3){C[a+110|0]=2;break b}if(i=Q[6482],i>>>0>=3){C[a+110|0]=2;break b}if(c=Q[6485],
b=Q[6484],u=(c+(b>>>2|0)|0)-4|0,!(!(u>>>0>5|b&7)&c>>>0<2)){C[a+110|0]=2;break b}c=Q[6483],n=(u<<2)+5924|0,l=Q[n|0],B=Q[n+1|0],h=Q[n+2|0],n=Q[n+3|0],C[a+44|0]=w,
C[a+45|0]=i,C[a+46|0]=(c|0)!=0,A[a+4>>2]=b,A[a+8>>2]=16,A[a+12>>2]=b<<1|3,A[a+16>>2]=l,A[a+20>>2]=B,A[a+24>>2]=h,A[a+28>>2]=n,A[a+32>>2]=0,A[a+36>>2]=0,A[a+40>>
2]=0;n:switch(w|0){case 0:if(!(!c&(i|0)!=2)){C[a+110|0]=2;break b}z(a+68|0,a+4|0,44);break b;case 1:z(a+68|0,a+4|0,44);break b;default:break n}if(!(!(i|c)|(i|0)==
1)){C[a+110|0]=2;break b}R0(a+68|0,a+4|0,Z(u,6)+5948|0)}b:{if(Q[a+110|0]!=2&&(B=Q[a+109|0],(B|0)!=2))break b;c=3;break f}if(c=3,(V[a+110>>1]&255)==2||(i=A[a+68>>
2],h=A[a+76>>2],b=A[a+80>>2],n=A[a+84>>2],u=A[a+88>>2],l=A[a+92>>2],g=A[a+96>>2],w=Q[a+108|0],z(6536,6480,40),c=2,i<<1!=(e|0)))break f;if(c=(w|0)==2?4:0,(((c+i|
0)+Z(i,Z(l,u+1|0))|0)+Z(n,c+Z(i,b+h|0)|0)|0)!=(k|0)){c=1;break f}if(k>>>0<i>>>0)break h;b:{if(!B){b=(i|0)==16,n=b?1:3,b=b?32:64;break b}b=(Z(u,l)+7>>>3|0)+((w|0)==
2?g+7>>>3|0:0)+(Z(b,n-1|0)+7>>>3)+(b+7>>>3)|0,n=12}c=0,A[1630]=n,A[1631]=b,A[1632]=0,A[1633]=0;b:{n:{if(b=A[1632],b>>>0<257){if(n=256-b|0,n>>>0<i>>>0)break n;i&&
z(b+6576|0,76464,i),A[1632]=i+b;break b}break A}t=t-16|0,i>>>0>n>>>0&&o(),o()}b:{n:{if(b=A[1632],b>>>0<257){if(n=256-b|0,n>>>0<e>>>0)break n;e&&z(b+6576|0,72368,
e),A[1632]=e+b;break b}break A}t=t-16|0,e>>>0>n>>>0&&o(),o()}if((w|0)!=2)break f;if(e=i+4|0,e>>>0>k>>>0)break B;for(c=1,e=i+76464|0,k=0;f=f<<8|r>>>24,r=Q[e+k|0]|
r<<8,k=k+1|0,(k|0)!=4;);if(!(f|r))break f;b:{if(k=A[1632],k>>>0<257){if(f=256-k|0,f>>>0<4)break e;f=k+6576|0,e=Q[e|0]|Q[e+1|0]<<8|(Q[e+2|0]<<16|Q[e+3|0]<<24),C[f|
0]=e,C[f+1|0]=e>>>8,C[f+2|0]=e>>>16,C[f+3|0]=e>>>24,A[1632]=k+4;break b}break k}c=0,A[1632]=A[1632]-4,A[1633]=4}return t=a+112|0,c|0}t=t-16|0,e>>>0>4096&&o(),o()}
t=t-16|0,k>>>0>131072&&o(),o()}o()}o()}t=t-16|0;s:{if(k>>>0<=64){if(k)break s;o()}o()}o()}t=t-16|0;v:{if(e=e>>>0>=4,e){if(e)break v;o()}o()}o()}t=t-16|0,e>>>0<i>>>
0&&o(),o()}t=t-16|0;Y:{w:{if(b>>>0<=64){if(i>>>0>64)break w;if(i>>>0>=b>>>0)break Y;o()}o()}o()}o()}t=t-16|0,u>>>0<4&&o(),o()}t=t-16|0;u:{if(e=u>>>0>=8,e){if(e)
break u;o()}o()}o()}t=t-16|0;g:{if(e=f>>>0<=b>>>0,e){if(e)break g;o()}o()}o()}t=t-16|0,k>>>0<i>>>0&&o(),o()}t=t-16|0;B:{h:{if(k>>>0>=i>>>0){if(e>>>0>k>>>0)break h;
if(e>>>0>=i>>>0)break B;o()}o()}o()}o()}t=t-16|0;k:{if(e=k>>>0<=256,e){if(e)break k;o()}o()}o()}t=t-16|0;r:{if(e=e>>>0<=256,e){if(e)break r;o()}o()}o()}t=t-16|0,
k>>>0<i>>>0&&o(),o()}t=t-16|0,f>>>0<4&&o(),o()}t=t-16|0,r>>>0<l>>>0&&o(),o()}t=t-16|0;A:{if(e=b>>>0<=256,e){if(e)break A;o()}o()}o()}function X0(e,k,f){var r=0,
i=0,a=0,b=0,n=0;A:{if(f>>>0<8)break A;for(;a=a<<8|r>>>24,r=Q[k+i|0]|r<<8,i=i+1|0,(i|0)!=4;);for(i=r,b=k+4|0,k=0,r=0,a=0;a=a<<8|r>>>24,r=Q[k+b|0]|r<<8,k=k+1|0,(k|
0)!=4;);if(k=r-1|0,k>>>0>15||(((i-5>>>0)/5|0)!=(k>>>2|0)?k=1:k=((r<<1)+14&8^56)>>>0>f>>>0,k))break A;A[e+4>>2]=i,A[e+8>>2]=r,n=1}A[e>>2]=n}function v2(e){return e=
e|0,A0(207536,e),A[51885]=1,e=e-1|0,e>>>0<=11&(3077>>>e&1)?e=1:e=e>>>0<12,e|0}function C2(e){e=e|0,e>>>0>=65537&&(t=t-16|0,e>>>0>65536&&o(),o()),i0(207536,6832,
e)}function Q2(){return 6480}function p(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0;r=A[e+16>>2],i=r>>>2|0;A:{if(r>>>0<516){if(a=128-i|0,a>>>
0<=f>>>0)break A;if(A[e+16>>2]=r+(f<<2),e=((i<<4)+e|0)+1088|0,i=r<<3&24,r=-1>>>i^-1,a=A[e>>2]&r,c=r&A[e+4>>2],w=r&A[e+8>>2],u=r&A[e+12>>2],f)for(r=i^31;b=l<<4,n=
b+k|0,B=A[n+4>>2],h=A[n+8>>2],g=A[n+12>>2],b=e+b|0,v=a,a=A[n>>2],A[b>>2]=v|a>>>i,A[b+4>>2]=B>>>i|c,A[b+8>>2]=h>>>i|w,A[b+12>>2]=g>>>i|u,a=a<<1<<r,c=B<<1<<r,w=h<<
1<<r,u=g<<1<<r,l=l+1|0,(l|0)!=(f|0););e=e+(f<<4)|0,A[e>>2]=a,A[e+4>>2]=c,A[e+8>>2]=w,A[e+12>>2]=u;return}t=t-16|0;i:{if(e=i>>>0<=128,e){if(e)break i;o()}o()}o()}
t=t-16|0,a>>>0<f+1>>>0&&o(),o()}function $(e,k,f){var r=0,i=0,a=0,b=0,n=0;r=t-16|0,t=r,i=A[k+4>>2],a=A[k+8>>2],b=A[k+12>>2],n=A[k>>2],k=Z(f,24),A[r>>2]=n<<k,A[r+
4>>2]=i<<k,A[r+8>>2]=a<<k,A[r+12>>2]=b<<k,p(e,r,1),A[e+16>>2]=(A[e+16>>2]+f|0)-4,t=r+16|0}function G0(e){var k=0,f=0,r=0,i=0,a=0,b=0,n=0;r=A[e+16>>2];A:{f=A[e>>
2];i:{if(f>>>0<=6){k=(f|0)==1||(f|0)==4?16:32;break i}if(k=42,(f|0)==11||(k=34,f>>>0>10))break i;k=t-16|0,t=k,C[k+3|0]=0,C[k+4|0]=32,C[k+5|0]=48,C[k+6|0]=64,C[k+
7|0]=28,C[k+8|0]=28,C[k+9|0]=32,C[k+10|0]=28,C[k+11|0]=32,C[k+12|0]=48,C[k+13|0]=64,C[k+14|0]=32,C[k+15|0]=64;e:{if(f>>>0<=12){t=k+16|0,k=Q[f+(k+3|0)|0];break e}
t=t-16|0,o()}if(k=k>>>1|0,(k|0)==50)break A;k=50-k|0}f=r>>>2|0,k=(f>>>0)%(k>>>0)|0;i:{if((k|0)!=(f|0)){for(q[e+22>>1]=0,r=0,a=f-k|0,x0(e,a,0,0),n=e+1088|0;;){if(f=
r+a|0,f>>>0>=128)break i;if(f=(f<<4)+n|0,b=A[f+4>>2],i=(r<<4)+n|0,A[i>>2]=A[f>>2],A[i+4>>2]=b,b=A[f+12>>2],A[i+8>>2]=A[f+8>>2],A[i+12>>2]=b,f=k>>>0>r>>>0,r=r+1|
0,!f)break}r=A[e+28>>2],k=a<<2,f=k+A[e+24>>2]|0,r=f>>>0<k>>>0?r+1|0:r,A[e+24>>2]=f,A[e+28>>2]=r,r=A[e+16>>2]-k|0,A[e+16>>2]=r}A[e+8>>2]=r,A[e+12>>2]=r,A[e+20>>2]=
0;return}t=t-16|0,o()}o()}function X(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,s=0;c=A[e>>2];A:{if(c>>>0<=6){i=(c|0)==1||(c|0)==4?16:32,u=A[e+
28>>2],w=128;break A}i=42;i:{if((c|0)==11||(i=34,c>>>0>10))break i;r=t-16|0,t=r,C[r+3|0]=0,C[r+4|0]=32,C[r+5|0]=48,C[r+6|0]=64,C[r+7|0]=28,C[r+8|0]=28,C[r+9|0]=
32,C[r+10|0]=28,C[r+11|0]=32,C[r+12|0]=48,C[r+13|0]=64,C[r+14|0]=32,C[r+15|0]=64;e:{if(c>>>0<=12){t=r+16|0,r=Q[c+(r+3|0)|0];break e}t=t-16|0,o()}i=50-(r>>>1|0)|
0}u=A[e+28>>2],w=c>>>0>10?31:6}n=A[e+16>>2],r=A[e+24>>2]+n|0,u=n>>>0>r>>>0?u+1|0:u,l=n>>>2|0;A:{i:{if(n>>>0<=511){B=e+1088|0,a=B+(l<<4)|0,g=A[a+4>>2],v=A[a+8>>2],
s=A[a+12>>2],h=n<<3,b=-1>>>h^-1,w=w<<(h&24^24),A[a>>2]=b&A[a>>2]|w,A[a+4>>2]=w|b&g,A[a+8>>2]=w|b&v,A[a+12>>2]=w|b&s;e:{if(!(!n|V[e+22>>1]!=(n|0))&&(b=16,T[e+4>>
2]>1))break e;if(c>>>0<=6){if(a=l+1|0,b=((a+(i>>>3|0)|0)+i|0)-1&0-i,l>>>0>=b>>>0|b>>>0>128)break i;if(n=(b<<4)+B|0,(a|0)!=(b|0))for(i=(a<<4)+B|0;A[i+8>>2]=0,A[i+
12>>2]=0,A[i>>2]=0,A[i+4>>2]=0,i=i+16|0,(n|0)!=(i|0););if(i=b-2|0,i>>>0>=128)break A;a=(i<<4)+B|0,i=r<<3,r=u<<3|r>>>29,A[a>>2]=r,A[a+4>>2]=r,A[a+8>>2]=r,A[a+12>>
2]=r,A[n-16>>2]=i,A[n-12>>2]=i,A[n-8>>2]=i,A[n-4>>2]=i;break e}if(n>>>0>=508)break A;A[a+24>>2]=0,A[a+28>>2]=0,A[a+16>>2]=0,A[a+20>>2]=0,b=l+2&254}x0(e,b,k,f),f=
A[e+12>>2],k=A[e>>2],k=f>>>(k>>>0>6?3:(k|0)==1||(k|0)==4?2:3)|0,k=(k>>>0>=16?16:k)&30,q[e+20>>1]=(k|0)==V[e+20>>1]?k:0,q[e+22>>1]=0,A[e+16>>2]=f;return}break A}
t=t-16|0;i:{e:{if(a>>>0<=128){if(b>>>0>128)break e;if(a>>>0<=b>>>0)break i;o()}o()}o()}o()}t=t-16|0,o()}function x0(e,k,f,r){var i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0,
B=0,h=0,g=0,v=0,s=0,G=0,y=0,Y=0,E=0,M=0,F=0,I=0,m=0,U=0,D=0,L=0,N=0,H=0,d=0,J=0,P=0,j=0,R=0,S=0,x=0,f0=0,k0=0,n0=0,c0=0,w0=0,o0=0,u0=0,l0=0,B0=0,v0=0,C0=0,Q0=0;
A:{i:{for(;;){i=A[e>>2];e:{if(i>>>0<=6){a:switch(i-1|0){case 0:case 3:for(b=V[e+20>>1],n=3456,D=e+32|0,J=R&3,m=D+(J<<2)|0,a=0,P=e+3456|0,g=P;A[g>>2]=A[(a<<4)+m>>
2],n=n+4|0,g=n+e|0,a=a+1|0,(n|0)!=3488;);B=e+3136|0,H=e+1088|0,M=J<<2,l=M+e|0,F=l+832|0,g=0;r:{for(;;){if((g|0)==128)break A;i=((g<<4)+H|0)+M|0,A[e+3136>>2]=A[i>>
2],A[e+3140>>2]=A[i+16>>2],A[e+3144>>2]=A[i+32>>2],A[e+3148>>2]=A[i+48>>2],A[e+3152>>2]=A[i+64>>2],A[e+3156>>2]=A[i+80>>2],A[e+3160>>2]=A[i+96>>2],A[e+3164>>2]=
A[i+112>>2],A[e+3168>>2]=A[i+128>>2],A[e+3172>>2]=A[i+144>>2],A[e+3176>>2]=A[i+160>>2],A[e+3180>>2]=A[i+176>>2],A[e+3184>>2]=A[i+192>>2],A[e+3188>>2]=A[i+208>>2],
A[e+3192>>2]=A[i+224>>2],A[e+3196>>2]=A[i+240>>2];k:{B:{if(b){n=944,a=928,w=912,I=896,c=880,L=864,G=F,i=848;break B}if(i=0,g)break k;n=144,a=128,w=112,I=96,c=80,
L=64,G=m,i=48}A[e+3488>>2]=A[G>>2],A[e+3492>>2]=A[i+l>>2],A[e+3496>>2]=A[l+L>>2],A[e+3500>>2]=A[c+l>>2],A[e+3504>>2]=A[l+I>>2],A[e+3508>>2]=A[w+l>>2],A[e+3512>>
2]=A[a+l>>2],A[e+3516>>2]=A[n+l>>2],i=b}s=A[B+352>>2],I=A[B+356>>2],c=A[B+360>>2],u=A[B+364>>2],w=A[B+368>>2],a=A[B+372>>2],b=A[B+376>>2],G=A[B+380>>2];k:{if(i>>>
0>15){n=b,i=u,L=c;break k}for(v=i>>>1|0;h=v<<3,y=h+B|0,Y=(A[y>>2]+A[h+3712>>2]|0)+G|0,G=a,n=w,a=n^(n<<18|n>>>14),L=s,i=s^(s<<23|s>>>9),a=(a<<27|a>>>5)^n,a=(((b^
G)&n^b)+Y|0)+(a<<26|a>>>6)|0,i=(i<<21|i>>>11)^s,w=i<<30|i>>>2,i=I,E=s&i,s=i|s,I=a+(w+(E|s&c)|0)|0,A[y+384>>2]=I,a=a+u|0,u=a^(a<<18|a>>>14),w=((A[y+4>>2]+A[h+3716>>
2]|0)+b|0)+((n^G)&a^G)|0,b=(u<<27|u>>>5)^a,b=w+(b<<26|b>>>6)|0,w=b+c|0,c=(I<<23|I>>>9)^I,c=(c<<21|c>>>11)^I,s=b+((c<<30|c>>>2)+(E|I&s)|0)|0,A[y+388>>2]=s,b=n,u=
i,c=L,v=v+1|0,(v|0)!=8;);}for(u=0;Y=u<<3,y=Y+B|0,h=A[y+4>>2],b=(h<<21|h>>>11)^h,v=A[y+36>>2]+(A[y>>2]+((b<<25|b>>>7)^h>>>3)|0)|0,b=A[y+56>>2],c=(b<<30|b>>>2)^b,
b=v+((c<<15|c>>>17)^b>>>10)|0,A[y+64>>2]=b,v=(b+A[Y+3776>>2]|0)+G|0,G=a,b=s,a=(b<<23|b>>>9)^b,a=(a<<21|a>>>11)^b,c=I,s=b|c,E=c&b,I=(a<<30|a>>>2)+(s&L|E)|0,N=(w&
(n^G)^n)+v|0,v=w,a=w^(w<<18|w>>>14),a=w^(a<<27|a>>>5),w=N+(a<<26|a>>>6)|0,I=I+w|0,A[y+384>>2]=I,a=A[y+8>>2],N=(a<<21|a>>>11)^a,N=A[y+40>>2]+(h+((N<<25|N>>>7)^a>>>
3)|0)|0,a=A[y+60>>2],h=(a<<30|a>>>2)^a,h=N+((h<<15|h>>>17)^a>>>10)|0,A[y+68>>2]=h,a=i+w|0,i=a^(a<<18|a>>>14),i=(i<<27|i>>>5)^a,i=(((h+A[Y+3780>>2]|0)+n|0)+((v^G)&
a^G)|0)+(i<<26|i>>>6)|0,w=i+L|0,n=(I<<23|I>>>9)^I,n=(n<<21|n>>>11)^I,s=i+((n<<30|n>>>2)+(E|I&s)|0)|0,A[y+388>>2]=s,n=v,i=c,L=b,b=u+1|0,u=b,(b|0)!=24;);if(A[B+352>>
2]=s,A[B+356>>2]=I,A[B+360>>2]=L,A[B+364>>2]=i,A[B+368>>2]=w,A[B+372>>2]=a,A[B+376>>2]=n,A[B+380>>2]=G,i=A[e+3456>>2]+A[e+3488>>2]|0,A[e+3488>>2]=i,A[e+3456>>2]=
i,i=A[e+3460>>2]+A[e+3492>>2]|0,A[e+3492>>2]=i,A[e+3460>>2]=i,i=A[e+3464>>2]+A[e+3496>>2]|0,A[e+3496>>2]=i,A[e+3464>>2]=i,i=A[e+3468>>2]+A[e+3500>>2]|0,A[e+3500>>
2]=i,A[e+3468>>2]=i,i=A[e+3472>>2]+A[e+3504>>2]|0,A[e+3504>>2]=i,A[e+3472>>2]=i,i=A[e+3476>>2]+A[e+3508>>2]|0,A[e+3508>>2]=i,A[e+3476>>2]=i,i=A[e+3480>>2]+A[e+3512>>
2]|0,A[e+3512>>2]=i,A[e+3480>>2]=i,i=A[e+3484>>2]+A[e+3516>>2]|0,A[e+3516>>2]=i,A[e+3484>>2]=i,b=0,g=g+16|0,!(g>>>0<k>>>0))break}k:{if(i=f?r:8,i)for(a=(J<<2)+(f||
D)|0,n=0,b=i>>>0>8;;){if(b)break k;if(A[a+(n<<4)>>2]=A[(n<<2)+P>>2],n=n+1|0,(i|0)==(n|0))break}break r}break A}break e;default:break a}for(L=0,a=V[e+20>>1],n=3776,
k0=e+32|0,n0=R&3,b=n0<<2,w0=e+3776|0,g=w0;G=b+(k0+(L<<5)|0)|0,i=A[G>>2],A[g>>2]=A[G+16>>2],A[g+4>>2]=i,n=n+8|0,g=n+e|0,L=L+1|0,(n|0)!=3840;);for(E=e+3136|0,v0=e+
1088|0,c0=n0<<2,U=c0+e|0,C0=k0+c0|0,Q0=U- -64|0,L=0;;){a:{r:{k:{if((L|0)!=128){if(n=c0+(v0+(L<<4)|0)|0,i=A[n>>2],c=0,A[e+3136>>2]=c|A[n+16>>2],A[e+3140>>2]=i,i=
A[n+32>>2],A[e+3144>>2]=A[n+48>>2],A[e+3148>>2]=i,i=A[n+64>>2],A[e+3152>>2]=A[n+80>>2],A[e+3156>>2]=i,i=A[n+96>>2],A[e+3160>>2]=A[n+112>>2],A[e+3164>>2]=i,i=A[n+
128>>2],A[e+3168>>2]=A[n+144>>2],A[e+3172>>2]=i,i=A[n+160>>2],A[e+3176>>2]=A[n+176>>2],A[e+3180>>2]=i,i=A[n+192>>2],A[e+3184>>2]=A[n+208>>2],A[e+3188>>2]=i,i=A[n+
224>>2],A[e+3192>>2]=A[n+240>>2],A[e+3196>>2]=i,i=A[n+256>>2],A[e+3200>>2]=A[n+272>>2],A[e+3204>>2]=i,i=A[n+288>>2],A[e+3208>>2]=A[n+304>>2],A[e+3212>>2]=i,i=A[n+
320>>2],A[e+3216>>2]=A[n+336>>2],A[e+3220>>2]=i,i=A[n+352>>2],A[e+3224>>2]=A[n+368>>2],A[e+3228>>2]=i,i=A[n+384>>2],A[e+3232>>2]=A[n+400>>2],A[e+3236>>2]=i,i=A[n+
416>>2],A[e+3240>>2]=A[n+432>>2],A[e+3244>>2]=i,i=A[n+448>>2],A[e+3248>>2]=A[n+464>>2],A[e+3252>>2]=i,i=A[n+480>>2],A[e+3256>>2]=A[n+496>>2],A[e+3260>>2]=i,a)break k;
if(i=0,L)break a;i=A[C0>>2],A[e+3840>>2]=A[U+48>>2],A[e+3844>>2]=i,i=A[Q0>>2],A[e+3848>>2]=A[U+80>>2],A[e+3852>>2]=i,i=A[U+96>>2],A[e+3856>>2]=A[U+112>>2],A[e+3860>>
2]=i,i=A[U+128>>2],A[e+3864>>2]=A[U+144>>2],A[e+3868>>2]=i,i=A[U+160>>2],A[e+3872>>2]=A[U+176>>2],A[e+3876>>2]=i,i=A[U+192>>2],A[e+3880>>2]=A[U+208>>2],A[e+3884>>
2]=i,n=256,w=224,I=240,b=272;break r}break A}i=A[U+832>>2],A[e+3840>>2]=0|A[U+848>>2],A[e+3844>>2]=i,i=A[U+864>>2],A[e+3848>>2]=A[U+880>>2],A[e+3852>>2]=i,i=A[U+
896>>2],A[e+3856>>2]=A[U+912>>2],A[e+3860>>2]=i,i=A[U+928>>2],A[e+3864>>2]=A[U+944>>2],A[e+3868>>2]=i,i=A[U+960>>2],A[e+3872>>2]=A[U+976>>2],A[e+3876>>2]=i,i=A[U+
992>>2],A[e+3880>>2]=A[U+1008>>2],A[e+3884>>2]=i,n=1056,w=1024,I=1040,b=1072}i=A[w+U>>2],A[e+3888>>2]=0|A[I+U>>2],A[e+3892>>2]=i,i=A[n+U>>2],A[e+3896>>2]=A[b+U>>
2],A[e+3900>>2]=i,i=a}l=A[E+704>>2],H=A[E+708>>2],n=A[E+712>>2],g=A[E+716>>2],c=A[E+720>>2],v=A[E+724>>2],b=A[E+728>>2],u=A[E+732>>2],h=A[E+736>>2],Y=A[E+740>>2],
a=A[E+744>>2],w=A[E+748>>2],D=A[E+752>>2],M=A[E+756>>2],G=A[E+760>>2],s=A[E+764>>2];a:{if(i>>>0>15){m=D,F=M,J=b,P=u,B=c,y=v;break a}for(I=i>>>1|0;d=I<<4,N=d+E|0,
F=A[d+3072>>2],m=A[N>>2]+F|0,i=A[N+4>>2]+A[d+3076>>2]|0,i=(m>>>0<F>>>0?i+1|0:i)+s|0,s=G+m|0,i=s>>>0<m>>>0?i+1|0:i,m=h,G=a,B=h&(D^a)^D,a=B+s|0,F=Y,s=w,i=(F&(M^w)^
M)+i|0,h=a,w=a>>>0<B>>>0?i+1|0:i,a=((m&8388607)<<9|F>>>23)^F,y=((F&8388607)<<9|(m&-8388608)>>>23)^m,B=(y&15)<<28,y=((a&15)<<28|(y&-16)>>>4)^m,a=(a>>>4|B)^F,B=(y&
16383)<<18,i=a>>>14|0,y=(a&16383)<<18|(y&-16384)>>>14,a=y+h|0,i=(i|B)+w|0,h=a>>>0<y>>>0?i+1|0:i,B=l,l=(B&31)<<27,y=H,w=y,i=w>>>5|0,Y=((w&31)<<27|(B&-32)>>>5)^B,
l=(i|l)^w,J=(Y&63)<<26,P=((l&63)<<26|(Y&-64)>>>6)^B,l=(l>>>6|J)^w,Y=(P&268435455)<<4,j=P&-268435456,P=g,x=g&w,J=n,H=n&B,S=n|B,g=H|S&c,n=g+((l&268435455)<<4|j>>>
28)|0,j=w|P,i=(l>>>28|Y)+(j&v|x)|0,i=(n>>>0<g>>>0?i+1|0:i)+h|0,w=n,n=n+a|0,i=w>>>0>n>>>0?i+1|0:i,A[N+768>>2]=n,g=i,A[N+772>>2]=i,l=c,w=A[d+3080>>2],c=w+A[N+8>>2]|
0,i=A[N+12>>2]+A[d+3084>>2]|0,i=(c>>>0<w>>>0?i+1|0:i)+M|0,w=c,c=c+D|0,i=w>>>0>c>>>0?i+1|0:i,w=c,c=i,i=u+h|0,u=a,a=a+b|0,i=u>>>0>a>>>0?i+1|0:i,u=(G^m)&a^G,b=u+w|
0,w=i,i=(i&(F^s)^s)+c|0,Y=b,c=b>>>0<u>>>0?i+1|0:i,b=((a&8388607)<<9|w>>>23)^w,h=((w&8388607)<<9|(a&-8388608)>>>23)^a,u=(h&15)<<28,h=((b&15)<<28|(h&-16)>>>4)^a,b=
(b>>>4|u)^w,u=(h&16383)<<18,i=b>>>14|0,h=(b&16383)<<18|(h&-16384)>>>14,b=h+Y|0,i=(i|u)+c|0,c=b>>>0<h>>>0?i+1|0:i,i=c+v|0,h=b+l|0,Y=h>>>0<b>>>0?i+1|0:i,u=b,b=((n&
31)<<27|g>>>5)^g,l=((g&31)<<27|(n&-32)>>>5)^n,v=(l&63)<<26,l=((b&63)<<26|(l&-64)>>>6)^n,b=(b>>>6|v)^g,v=(l&268435455)<<4,i=b>>>28|0,b=(b&268435455)<<4|(l&-268435456)>>>
28,l=n&S|H,b=b+l|0,i=(i|v)+(g&j|x)|0,i=(b>>>0<l>>>0?i+1|0:i)+c|0,l=b+u|0,i=l>>>0<b>>>0?i+1|0:i,A[N+776>>2]=l,H=i,A[N+780>>2]=i,i=I+1|0,I=i,D=m,M=F,b=J,u=P,c=B,v=
y,(i|0)!=8;);}for(I=0;S=I<<4,v=S+E|0,N=A[v+72>>2],i=A[v+12>>2],b=i,c=A[v+8>>2],u=i^((c&127)<<25|i>>>7),M=((i&127)<<25|(c&-128)>>>7)^c,D=(M&1)<<31|u>>>1,M=(u&1)<<
31|(M&-2)>>>1,u=i,i=i>>>7|0,M=M^((b&127)<<25|c>>>7),b=M+A[v>>2]|0,i=A[v+4>>2]+(i^D)|0,i=A[v+76>>2]+(b>>>0<M>>>0?i+1|0:i)|0,M=b,b=b+N|0,i=M>>>0>b>>>0?i+1|0:i,j=b,
N=i,i=A[v+116>>2],D=A[v+112>>2],M=D,d=M<<22,b=i,M=(i&1023)<<22|M>>>10,M=i^M,x=((i&-1024)>>>10|d)^D,d=(x&524287)<<13,i=M>>>19|0,M=(M&524287)<<13|(x&-524288)>>>19,
d=i|d,i=b>>>6|0,D=((b&63)<<26|D>>>6)^M,b=D+j|0,i=(i^d)+N|0,A[v+128>>2]=b,i=b>>>0<D>>>0?i+1|0:i,A[v+132>>2]=i,D=A[S+3200>>2],b=D+b|0,i=A[S+3204>>2]+i|0,i=(b>>>0<
D>>>0?i+1|0:i)+s|0,s=w,M=b,b=b+G|0,i=((F^w)&Y^F)+(M>>>0>b>>>0?i+1|0:i)|0,w=b,G=a,b=(m^a)&h^m,a=w+b|0,d=a,b=a>>>0<b>>>0?i+1|0:i,M=h,D=Y,a=((h&8388607)<<9|Y>>>23)^
Y,N=((Y&8388607)<<9|(h&-8388608)>>>23)^h,w=(N&15)<<28,h=((a&15)<<28|(N&-16)>>>4)^h,a=(a>>>4|w)^Y,w=(h&16383)<<18,i=a>>>14|0,h=(a&16383)<<18|(h&-16384)>>>14,a=h+
d|0,i=(i|w)+b|0,h=a>>>0<h>>>0?i+1|0:i,w=H,H=((w&31)<<27|(l&-32)>>>5)^l,b=((l&31)<<27|w>>>5)^w,Y=(H&63)<<26,i=b>>>6|0,b=((b&63)<<26|(H&-64)>>>6)^l,Y=(i|Y)^w,H=(b&
268435455)<<4,x=w,N=g,o0=w&g,i=(Y&268435455)<<4|(b&-268435456)>>>28,d=l,b=n,j=l&n,u0=n|l,g=j|u0&B,n=i+g|0,l0=w|N,i=(Y>>>28|H)+(l0&y|o0)|0,i=(n>>>0<g>>>0?i+1|0:i)+
h|0,w=n,n=n+a|0,i=w>>>0>n>>>0?i+1|0:i,A[v+768>>2]=n,g=i,A[v+772>>2]=i,l=c,Y=u,i=A[v+20>>2],B0=i>>>7|0,u=A[v+16>>2],w=i^(B0|(u&127)<<25),c=(i&127)<<25,f0=(c|(u&-128)>>>
7)^u,H=(f0&1)<<31,i=w>>>1|0,u=((w&1)<<31|(f0&-2)>>>1)^(u>>>7|c),c=u+l|0,i=(B0^(i|H))+Y|0,i=A[v+84>>2]+(c>>>0<u>>>0?i+1|0:i)|0,u=c,c=c+A[v+80>>2]|0,i=u>>>0>c>>>0?
i+1|0:i,f0=c,l=i,i=A[v+124>>2],u=A[v+120>>2],w=u,Y=w<<22,c=i,w=(i&1023)<<22|w>>>10,w=i^w,H=((i&-1024)>>>10|Y)^u,Y=(H&524287)<<13,i=w>>>19|0,w=(w&524287)<<13|(H&
-524288)>>>19,Y=i|Y,i=c>>>6|0,u=((c&63)<<26|u>>>6)^w,c=u+f0|0,i=(i^Y)+l|0,A[v+136>>2]=c,i=c>>>0<u>>>0?i+1|0:i,A[v+140>>2]=i,u=A[S+3208>>2],c=u+c|0,i=A[S+3212>>2]+
i|0,i=(c>>>0<u>>>0?i+1|0:i)+F|0,u=c,c=c+m|0,i=u>>>0>c>>>0?i+1|0:i,u=c,c=i,i=h+P|0,w=a,a=a+J|0,w=w>>>0>a>>>0?i+1|0:i,i=(w&(s^D)^s)+c|0,m=(G^M)&a^G,u=m+u|0,l=u,u=
u>>>0<m>>>0?i+1|0:i,c=((a&8388607)<<9|w>>>23)^w,F=((w&8388607)<<9|(a&-8388608)>>>23)^a,m=(F&15)<<28,F=((c&15)<<28|(F&-16)>>>4)^a,c=(c>>>4|m)^w,m=(F&16383)<<18,i=
c>>>14|0,F=(c&16383)<<18|(F&-16384)>>>14,c=F+l|0,i=(i|m)+u|0,u=c>>>0<F>>>0?i+1|0:i,i=u+y|0,h=c+B|0,Y=h>>>0<c>>>0?i+1|0:i,m=c,c=((n&31)<<27|g>>>5)^g,B=((g&31)<<27|
(n&-32)>>>5)^n,F=(B&63)<<26,B=((c&63)<<26|(B&-64)>>>6)^n,c=(c>>>6|F)^g,F=(B&268435455)<<4,i=c>>>28|0,c=(c&268435455)<<4|(B&-268435456)>>>28,B=n&u0|j,c=c+B|0,i=(i|
F)+(g&l0|o0)|0,i=(c>>>0<B>>>0?i+1|0:i)+u|0,l=c+m|0,i=l>>>0<c>>>0?i+1|0:i,A[v+776>>2]=l,H=i,A[v+780>>2]=i,m=M,F=D,J=b,P=N,B=d,y=x,i=I+1|0,I=i,(i|0)!=32;);if(A[E+
704>>2]=l,A[E+708>>2]=H,A[E+712>>2]=n,A[E+716>>2]=g,A[E+720>>2]=B,A[E+724>>2]=y,A[E+728>>2]=b,A[E+732>>2]=N,A[E+736>>2]=h,A[E+740>>2]=Y,A[E+744>>2]=a,A[E+748>>2]=
w,A[E+752>>2]=m,A[E+756>>2]=F,A[E+760>>2]=G,A[E+764>>2]=s,i=A[e+3780>>2]+A[e+3844>>2]|0,a=A[e+3840>>2],n=a+A[e+3776>>2]|0,A[e+3840>>2]=n,i=n>>>0<a>>>0?i+1|0:i,A[e+
3844>>2]=i,A[e+3776>>2]=n,A[e+3780>>2]=i,i=A[e+3788>>2]+A[e+3852>>2]|0,b=A[e+3848>>2],a=b+A[e+3784>>2]|0,A[e+3848>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3852>>2]=i,A[e+
3784>>2]=a,A[e+3788>>2]=i,i=A[e+3796>>2]+A[e+3860>>2]|0,b=A[e+3856>>2],a=b+A[e+3792>>2]|0,A[e+3856>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3860>>2]=i,A[e+3792>>2]=a,A[e+
3796>>2]=i,i=A[e+3804>>2]+A[e+3868>>2]|0,b=A[e+3864>>2],a=b+A[e+3800>>2]|0,A[e+3864>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3868>>2]=i,A[e+3800>>2]=a,A[e+3804>>2]=i,i=A[e+
3812>>2]+A[e+3876>>2]|0,b=A[e+3872>>2],a=b+A[e+3808>>2]|0,A[e+3872>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3876>>2]=i,A[e+3808>>2]=a,A[e+3812>>2]=i,i=A[e+3820>>2]+A[e+3884>>
2]|0,b=A[e+3880>>2],a=b+A[e+3816>>2]|0,A[e+3880>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3884>>2]=i,A[e+3816>>2]=a,A[e+3820>>2]=i,i=A[e+3828>>2]+A[e+3892>>2]|0,b=A[e+3888>>
2],a=b+A[e+3824>>2]|0,A[e+3888>>2]=a,i=a>>>0<b>>>0?i+1|0:i,A[e+3892>>2]=i,A[e+3824>>2]=a,A[e+3828>>2]=i,i=A[e+3836>>2]+A[e+3900>>2]|0,a=A[e+3896>>2],n=a+A[e+3832>>
2]|0,A[e+3896>>2]=n,i=n>>>0<a>>>0?i+1|0:i,A[e+3900>>2]=i,A[e+3832>>2]=n,A[e+3836>>2]=i,a=0,L=L+32|0,!(L>>>0<k>>>0))break}a:{r:{if(n=f?r:16,b=n>>>1|0,b)for(G=f||
k0,g=0,c=n0<<2;;){if((g|0)==8)break A;if(a=g<<1,a>>>0>n>>>0)break r;if((n|0)==(a|0)||(u=w0+(g<<3)|0,i=A[u>>2],w=c+(G+(a<<4)|0)|0,A[w>>2]=A[u+4>>2],(n-a|0)==1))break A;
if(A[w+16>>2]=i,g=g+1|0,(b|0)==(g|0))break}break a}t=t-16|0;r:{if(e=n>>>0>=a>>>0,e){if(e)break r;o()}o()}o()}break e}n=k,L=f,g=r,a=A[e>>2];a:{if(a>>>0<=6){s=(a|
0)==1||(a|0)==4?16:32;break a}if(s=42,(a|0)==11||(s=34,a>>>0>10))break a;i=t-16|0,t=i,C[i+3|0]=0,C[i+4|0]=32,C[i+5|0]=48,C[i+6|0]=64,C[i+7|0]=28,C[i+8|0]=28,C[i+
9|0]=32,C[i+10|0]=28,C[i+11|0]=32,C[i+12|0]=48,C[i+13|0]=64,C[i+14|0]=32,C[i+15|0]=64;r:{if(a>>>0<=12){t=i+16|0,i=Q[a+(i+3|0)|0];break r}break A}s=50-(i>>>1|0)|
0}a=3136,B=e+3136|0;a:{if(!(A[e+24>>2]|A[e+28>>2])){for(;;)if(W(e+a|0,0,40),a=a+40|0,(a|0)==3336)break a}for(b=e+32|0,a=0,G=(R&3)<<2;c=G+(b+(a<<5)|0)|0,i=A[c>>2],
u=B+(a<<3)|0,A[u>>2]=A[c+16>>2],A[u+4>>2]=i,a=a+1|0,(a|0)!=25;);}a:{if(n>>>0<129){r:{k:{if(n)for(w=e+1088|0,D=(s>>>1|0)-1|0,y=B+(D<<3)|0,P=(R&3)<<2;;){if(h=n>>>
0<s>>>0?n:s,i=h>>>1|0,i)for(H=i>>>0>=25?25:i,a=0;;){for(J=B+(a<<3)|0,b=J,m=A[b>>2],M=A[b+4>>2],b=P+((a<<5)+w|0)|0,i=A[b>>2],F=A[b+16>>2],G=i,b=0,u=0,c=0,v=0;I=c,
c=F,Y=b<<3,l=56-Y|0,i=l&31,(l&63)>>>0>=32?i=G>>>i|0:i=((1<<i)-1&G)<<32-i|c>>>i,l=i&255,c=Y&31,(Y&63)>>>0>=32?(i=l<<c,c=0):(i=(1<<c)-1&l>>>32-c,c=l<<c),c=I|c,v=i|
v,i=u,b=b+1|0,i=b?i:i+1|0,u=i,!!((b|0)!=8|i););if(A[J>>2]=c^m,A[J+4>>2]=v^M,a=a+1|0,(H|0)==(a|0))break}if(n=n-h|0,!(n|!L)){if(D>>>0<=24){n=A[y+4>>2]^-2147483648,
A[y>>2]=A[y>>2],A[y+4>>2]=n,U0(B,g>>>0<11);break k}break A}if(w=(h<<4)+w|0,U0(B,0),!n)break}if(!L)break r}for(y=(R&3)<<2;;){if(m=g>>>0<s>>>0?g:s,g=g-m|0,i=m>>>1|
0,i)for(l=i>>>0>=25?25:i,a=0;;){for(i=B+(a<<3)|0,n=A[i>>2],G=A[i+4>>2],b=0,u=0,c=0,v=0;M=c,c=n,F=b<<3,w=56-F|0,i=w&31,(w&63)>>>0>=32?i=G>>>i|0:i=((1<<i)-1&G)<<32-
i|c>>>i,w=i&255,c=F&31,(F&63)>>>0>=32?(i=w<<c,c=0):(i=(1<<c)-1&w>>>32-c,c=w<<c),c=M|c,v=i|v,i=u,b=b+1|0,i=b?i:i+1|0,u=i,!!((b|0)!=8|i););if(i=y+((a<<5)+L|0)|0,A[i>>
2]=v,A[i+16>>2]=c,a=a+1|0,(l|0)==(a|0))break}if(!g)break a;L=(m<<4)+L|0,U0(B,0)}}for(n=e+32|0,a=0,b=(R&3)<<2;G=B+(a<<3)|0,i=A[G>>2],g=b+(n+(a<<5)|0)|0,A[g>>2]=A[G+
4>>2],A[g+16>>2]=i,a=a+1|0,(a|0)!=25;);break a}t=t-16|0,n>>>0>128&&o(),o()}}if(n=A[e>>2],n-11>>>0>=4294967292){i=t-16|0,t=i,C[i+3|0]=0,C[i+4|0]=32,C[i+5|0]=48,C[i+
6|0]=64,C[i+7|0]=28,C[i+8|0]=28,C[i+9|0]=32,C[i+10|0]=28,C[i+11|0]=32,C[i+12|0]=48,C[i+13|0]=64,C[i+14|0]=32,C[i+15|0]=64;e:{if(n>>>0<=12){t=i+16|0,i=Q[n+(i+3|0)|
0];break e}break A}if((i&254)==100)break i}if(R=R+1|0,!(R>>>0<T[e+4>>2]))break}return}o()}t=t-16|0,o()}function U0(e,k){for(var f=0,r=0,i=0,a=0,b=0,n=0,c=0,w=0,
u=0,l=0,B=0,h=0,g=0,v=0,s=0,G=0,y=0,Y=0,E=0,M=0,F=0,I=0,m=0,U=0,D=0,L=0,N=0,H=0,d=0,J=0,P=0,j=0,R=0,S=0,x=0,f0=0,k0=0,n0=0,c0=0,w0=0,o0=0,u0=0,l0=0,B0=0,v0=0,C0=0,
Q0=0,z0=0,H0=0,d0=0,J0=0,q0=0,T0=0,$0=0,_0=0,A2=0,i2=0,e2=0,f2=0,a2=0,r2=0,b2=0,k2=0,n2=0,c2=0,t2=0,w2=0;f=e+a|0,G=A[f>>2]^G,M=A[f+4>>2]^M,c=A[f+8>>2]^c,l=A[f+12>>
2]^l,F=A[f+16>>2]^F,E=A[f+20>>2]^E,I=A[f+24>>2]^I,y=A[f+28>>2]^y,g=A[f+32>>2]^g,w=A[f+36>>2]^w,a=a+40|0,(a|0)!=200;);for(i=e+200|0;;){A:{if(b=e,r=A[e+144>>2],R=
A[e+148>>2],a=A[e+192>>2],x=A[e+196>>2],f=c,m=(f<<1|(l&-2147483648)>>>31)^g,v=m^A[e>>2],U=((l&2147483647)<<1|f>>>31)^w,h=U^A[e+4>>2],D=h,f=I,L=(f<<1|(y&-2147483648)>>>
31)^c,u=L^A[e+96>>2],Y=((y&2147483647)<<1|f>>>31)^l,n=Y^A[e+100>>2],f=(u&2097151)<<11,e=n>>>21|0,n=(n&2097151)<<11|(u&-2097152)>>>21,B=e|f,f=n,n=F,N=(n<<1|(E&-2147483648)>>>
31)^G,c=N^A[b+48>>2],l=M,H=l^((E&2147483647)<<1|n>>>31),u=H^A[b+52>>2],n=(c&1048575)<<12,s=(u&1048575)<<12|(c&-1048576)>>>20,e=u>>>20|n,c=e,e=A[S+4204>>2]^(e^-1)&
B^h,q0=e,f0=A[S+4200>>2]^(s^-1)&f^v,A[i>>2]=f0,A[i+4>>2]=e,h=r,r=g,g=r<<1,d=((w&2147483647)<<1|r>>>31)^E,e=d^R,n=e,J=((w&-2147483648)>>>31|g)^F,r=J^h,u=r<<21,w=
(e&2047)<<21|r>>>11,e=w&(B^-1)^c,T0=e,g=(n&-2048)>>>11|u,k0=g&(f^-1)^s,A[i+8>>2]=k0,A[i+12>>2]=e,r=i,h=f,f=G,G=f<<1,f=(l&2147483647)<<1|f>>>31,P=((l&-2147483648)>>>
31|G)^I,i=P^a,j=f^y,e=j^x,a=e,f=i,i=f<<14,f=(e&262143)<<14|f>>>18,e=f&(w^-1)^B,$0=e,a=(a&-262144)>>>18|i,n0=a&(g^-1)^h,A[r+16>>2]=n0,A[r+20>>2]=e,e=(f^-1)&D^w,_0=
e,c0=(a^-1)&v^g,A[r+24>>2]=c0,A[r+28>>2]=e,e=(D^-1)&c^f,A2=e,w0=(v^-1)&s^a,A[r+32>>2]=w0,A[r+36>>2]=e,k&&(o0|0)==23)break A;if(o0=o0+1|0,s=A[b+128>>2],v=A[b+132>>
2],c=A[b+176>>2],G=A[b+180>>2],a=r,f=J^A[b+24>>2],e=d^A[b+28>>2],h=f<<28|(e&-16)>>>4,n=(e&15)<<28|f>>>4,g=n,f=m^A[b+80>>2],e=U^A[b+84>>2],r=f<<3|(e&-536870912)>>>
29,i=(e&536870911)<<3|f>>>29,l=i,f=r,r=P^A[b+72>>2],e=j^A[b+76>>2],B=r<<20|(e&-4096)>>>12,e=(e&4095)<<20|r>>>12,u=e,e=(e^-1)&i^n,i2=e,u0=(B^-1)&f^h,A[a+40>>2]=u0,
A[a+44>>2]=e,n=s^N,e=(n&524287)<<13,r=e,i=v^H,e=i>>>19|0,w=(i&524287)<<13|(n&-524288)>>>19,l0=w&(f^-1)^B,v=e|r,e=v&(l^-1)^u,e2=e,A[a+48>>2]=l0,A[a+52>>2]=e,n=f,
c=c^L,f=(c&7)<<29,r=G^Y,e=r>>>3|0,r=(r&7)<<29|(c&-8)>>>3,B0=r&(w^-1)^n,f=e|f,e=f&(v^-1)^l,f2=e,A[a+56>>2]=B0,A[a+60>>2]=e,e=(f^-1)&g^v,a2=e,v0=(r^-1)&h^w,A[a+64>>
2]=v0,A[a+68>>2]=e,e=(g^-1)&u^f,r2=e,C0=(h^-1)&B^r,A[a+72>>2]=C0,A[a+76>>2]=e,c=A[b+152>>2],v=A[b+156>>2],h=A[b+160>>2],G=A[b+164>>2],f=N^A[b+8>>2],e=H^A[b+12>>
2],B=f<<1|(e&-2147483648)>>>31,n=(e&2147483647)<<1|f>>>31,w=n,f=J^A[b+104>>2],e=d^A[b+108>>2],r=f<<25|(e&-128)>>>7,i=(e&127)<<25|f>>>7,s=i,f=r,e=Y^A[b+60>>2],u=
e,r=L^A[b+56>>2],l=r<<6,e=(e&67108863)<<6|r>>>26,r=(e^-1)&i^n,b2=r,u=(u&-67108864)>>>26|l,M=(u^-1)&f^B,A[a+80>>2]=M,A[a+84>>2]=r,n=e,e=v^j,i=e,r=c^P,c=r<<8,l=(e&
16777215)<<8|r>>>24,e=l&(s^-1)^n,k2=e,v=(i&-16777216)>>>24|c,Q0=v&(f^-1)^u,A[a+88>>2]=Q0,A[a+92>>2]=e,i=f,r=s,e=G^U,s=e,f=h^m,c=f<<18,f=(e&16383)<<18|f>>>14,e=f&
(l^-1)^r,n2=e,r=i,i=(s&-16384)>>>14|c,z0=r^i&(v^-1),A[a+96>>2]=z0,A[a+100>>2]=e,e=(f^-1)&w^l,c2=e,D=(i^-1)&B^v,A[a+104>>2]=D,A[a+108>>2]=e,e=(w^-1)&n^f,t2=e,H0=
(B^-1)&u^i,A[a+112>>2]=H0,A[a+116>>2]=e,s=A[b+136>>2],w=A[b+140>>2],c=A[b+184>>2],v=A[b+188>>2],f=P^A[b+32>>2],e=j^A[b+36>>2],h=f<<27|(e&-32)>>>5,u=(e&31)<<27|f>>>
5,g=u,e=H^A[b+92>>2],f=N^A[b+88>>2],i=f<<10,n=(e&4194303)<<10|f>>>22,l=n,f=(e&-4194304)>>>22|i,B=m^A[b+40>>2],r=(B&268435455)<<4,i=U^A[b+44>>2],e=i>>>28|0,B=(i&
268435455)<<4|(B&-268435456)>>>28,e=e|r,r=(e^-1)&n^u,E=r,y=(B^-1)&f^h,A[a+120>>2]=y,A[a+124>>2]=r,u=e,e=w^Y,i=e,r=s^L,n=r<<15,G=(e&131071)<<15|r>>>17,e=G&(l^-1)^
u,F=e,w=(i&-131072)>>>17|n,d0=w&(f^-1)^B,A[a+128>>2]=d0,A[a+132>>2]=e,n=f,c=c^J,f=(c&255)<<24,r=v^d,e=r>>>8|0,r=(r&255)<<24|(c&-256)>>>8,J0=r&(w^-1)^n,f=e|f,e=f&
(G^-1)^l,I=e,A[a+136>>2]=J0,A[a+140>>2]=e,e=(f^-1)&g^G,w2=e,R=(r^-1)&h^w,A[a+144>>2]=R,A[a+148>>2]=e,e=(g^-1)&u^f,x=e,g=(h^-1)&B^r,A[a+152>>2]=g,A[a+156>>2]=e,c=
A[b+120>>2],w=A[b+124>>2],h=A[b+168>>2],v=A[b+172>>2],i=L^A[b+16>>2],f=(i&3)<<30,r=Y^A[b+20>>2],e=r>>>2|0,B=(r&3)<<30|(i&-4)>>>2,u=e|f,Y=u,i=P^A[b+112>>2],f=(i&
33554431)<<7,r=j^A[b+116>>2],e=r>>>25|0,r=(r&33554431)<<7|(i&-33554432)>>>25,n=e|f,s=n,f=r,l=J^A[b+64>>2],r=(l&511)<<23,i=d^A[b+68>>2],e=i>>>9|0,i=(i&511)<<23|(l&
-512)>>>9,e=e|r,n=(e^-1)&n^u,r=(i^-1)&f^B,A[a+160>>2]=r,A[a+164>>2]=n,G=r^(y^(M^(f0^u0))),M=n^(E^(b2^(q0^i2))),n=e,c=c^m,r=(c&8388607)<<9,u=i,i=w^U,e=i>>>23|0,y=
(i&8388607)<<9|(c&-8388608)>>>23,i=u^y&(f^-1),A[a+168>>2]=i,w=e|r,e=w&(s^-1)^n,A[a+172>>2]=e,c=i^(d0^(Q0^(l0^k0))),l=e^(F^(k2^(T0^e2))),r=f,f=h^N,e=v^H,h=f<<2|(e&
-1073741824)>>>30,i=r^h&(y^-1),A[a+176>>2]=i,r=(e&1073741823)<<2|f>>>30,e=s^r&(w^-1),A[a+180>>2]=e,F=i^(J0^(z0^(B0^n0))),E=e^(I^(n2^($0^f2))),e=(h^-1)&B^y,A[a+184>>
2]=e,f=(r^-1)&Y^w,A[a+188>>2]=f,I=e^(R^(D^(c0^v0))),y=f^(w2^(c2^(_0^a2))),e=(B^-1)&u^h,A[a+192>>2]=e,f=(Y^-1)&n^r,A[a+196>>2]=f,g=e^(g^(H0^(w0^C0))),w=f^(x^(t2^
(A2^r2))),e=a,i=b,S=S+8|0,(S|0)!=192)continue}break}}function s2(e,k){e=e|0,k=k|0;var f=0;A[e+8>>2]=A[k+5792>>2],f=A[k+5788>>2],A[e>>2]=A[k+5784>>2],A[e+4>>2]=f}
function G2(e,k,f){e=e|0,k=k|0,f=f|0;var r=0,i=0;if(A0(e,T[e+5780>>2]>8?12:1),f){for(i=e+5696|0,e=0;r=Z((e>>>0)%(f>>>0)|0,24)+k|0,r0(i,5,e,A[r>>2],A[r+4>>2]),e=
e+1|0,(e|0)!=4;);return}o()}function y2(e,k,f,r,i,a){return e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0,D0(A[e+5788>>2],A[e+5792>>2],f,r,a),1}function D0(e,k,f,r,i){var a=0,
b=0,n=0,c=0;A:{i:{if(k>>>0<273){if(e?a=31-F0(e-1^e)|0:a=32,!a)break A;if(c=r<<3,b=(c>>>0)/(a>>>0)|0,b>>>0>k>>>0)break i;if(m0(f,r,a,0,i,b),a>>>0<=c>>>0)for(r=0;n=
((A[(r<<2)+i>>2]^-1)+e|0)+n|0,r=r+1|0,(b|0)!=(r|0););if((k|0)!=(b|0))for(f=k-b<<2,k=(b<<2)+i|0,r=f+k|0,e=e-1|0,f=a&31;r=r-4|0,A[r>>2]=e&n,n=n>>>f|0,(k|0)!=(r|0);)
;return}t=t-16|0,k>>>0>272&&o(),o()}o()}o()}function Y2(e,k,f,r,i){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0;var a=0,b=0,n=0,c=0,w=0;if(a=t-16|0,t=a,A[e+4>>2]=4,b=A[k+4>>2],
A[e+5760>>2]=A[k>>2],A[e+5764>>2]=b,b=A[k+12>>2],A[e+5768>>2]=A[k+8>>2],A[e+5772>>2]=b,g0(e,e+5696|0,5),$(e,k+16|0,2),A[e+12>>2]=A[e+16>>2],f)for(b=A[k+32>>2],n=
A[k+36>>2],c=A[k+40>>2],w=A[k+44>>2],k=0;A[a>>2]=k+b,A[a+4>>2]=k+n,A[a+8>>2]=k+c,A[a+12>>2]=k+w,$(e,a,1),p(e,r,i),X(e,r,i),k=k+1|0,(f|0)!=(k|0););t=a+16|0}function g0(e,k,f){
var r=0,i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0;c=A[e+8>>2];A:{i:{if(c>>>0>3||(i=V[e+20>>1],(i|0)!=(f&6))||(r=A[e>>2],r>>>0>6))break i;e:switch(r-1|0){case 0:case 3:
break e;default:break i}if(!i)break A;for(B=e+1088|0,h=i>>>0>=128?128:i,i=0,r=0;a=r,r=w<<4,b=r+B|0,n=k+r|0,r=a|A[b>>2]^A[n>>2],u=A[b+4>>2]^A[n+4>>2]|u,i=A[b+8>>
2]^A[n+8>>2]|i,l=A[b+12>>2]^A[n+12>>2]|l,w=w+1|0,(h|0)!=(w|0););if(r=r?0:-2147483648,i=i?0:-2147483648,(r&i)==-2147483648?a=((u?0:-2147483648)&(l?0:-2147483648))==
-2147483648:a=0,a)break A}A[e+12>>2]=c,A[e+20>>2]=0}A[e+16>>2]=c,p(e,k,f),A[e+12>>2]=A[e+16>>2]}function E2(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0;
A[e+4>>2]=A[k+20>>2],b=A[k+4>>2],A[e+5760>>2]=A[k>>2],A[e+5764>>2]=b,b=A[k+12>>2],A[e+5768>>2]=A[k+8>>2],A[e+5772>>2]=b,g0(e,e+5696|0,5),$(e,6368,2),i0(e,f,r),X(
e,i,a),A0(e,T[e+5780>>2]>8?12:1),O0(e,k,6384),p(e,i,a),X(e,i,a)}function O0(e,k,f){var r=0,i=0,a=0,b=0,n=0,c=0;r=A[k>>2],i=A[k+4>>2],a=A[k+8>>2],b=A[k+12>>2],n=
A[e+5776>>2],c=A[k+16>>2],A[e+4>>2]=A[k+20>>2],k=1<<(Z((n>>>0)%5|0,5)-c|0)+5,A[e+5760>>2]=k+r,A[e+5764>>2]=k+i,A[e+5768>>2]=k+a,A[e+5772>>2]=k+b,g0(e,e+5696|0,5),
$(e,f,2)}function M2(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0,O0(e,k,6416),p(e,f,r),X(e,i,a)}function F2(e,k){e=e|0,k=k|0;var f=0;A[e+8>>2]=A[k+17424>>2],
f=A[k+17420>>2],A[e>>2]=A[k+17416>>2],A[e+4>>2]=f}function I2(e,k,f){e=e|0,k=k|0,f=f|0;var r=0,i=0;f||(t=t-16|0,o()),f=A[k+8>>2],r=A[k+12>>2],i=A[k+16>>2],A[e+17344>>
2]=i,A[e+17348>>2]=i,A[e+17352>>2]=i,A[e+17356>>2]=i,A[e+17360>>2]=r,A[e+17364>>2]=r,A[e+17368>>2]=r,A[e+17372>>2]=r,A[e+17376>>2]=f,A[e+17380>>2]=f,A[e+17384>>
2]=f,A[e+17388>>2]=f,f=e+11648|0,L0(f,A[e+17396>>2],A[e+17400>>2],3),i0(f,A[k>>2],A[k+4>>2]),L0(e+256|0,A[e+17396>>2],A[e+17400>>2],0),L0(e+5952|0,A[e+17396>>2],
A[e+17400>>2],1),A[e+268>>2]=A[e+272>>2],A[e+5964>>2]=A[e+5968>>2]}function L0(e,k,f,r){var i=0,a=0;if(i=t-256|0,t=i,A0(e,k),W(i,0,256),a=(f|0)==24?1:f>>>2|0,k=
a-1|0,k>>>0<=15){k=(k<<4)+i|0,f=r&255,A[k>>2]=f,A[k+4>>2]=f,A[k+8>>2]=f,A[k+12>>2]=f,p(e,i,a),t=i+256|0;return}t=t-16|0,o()}function m2(e,k,f,r,i,a){return e=e|
0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0,D0(A[e+17420>>2],A[e+17424>>2],f,r,a),1}function Z2(e,k,f,r,i){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0;var a=0,b=0,n=0,c=0,w=0;if(a=t-16|0,
t=a,N0(e,2464,k,k+16|0),f)for(b=A[k+32>>2],n=A[k+36>>2],c=A[k+40>>2],w=A[k+44>>2],k=0;A[a>>2]=k+b,A[a+4>>2]=k+n,A[a+8>>2]=k+c,A[a+12>>2]=k+w,X(W0(e,a,4,r,i),r,i),
k=k+1|0,(f|0)!=(k|0););t=a+16|0}function N0(e,k,f,r){var i=0,a=0;i=t-96|0,t=i,a=A[e+17356>>2],A[i+8>>2]=A[e+17352>>2],A[i+12>>2]=a,a=A[e+17348>>2],A[i>>2]=A[e+17344>>
2],A[i+4>>2]=a,a=A[e+17364>>2],A[i+16>>2]=A[e+17360>>2],A[i+20>>2]=a,a=A[e+17372>>2],A[i+24>>2]=A[e+17368>>2],A[i+28>>2]=a,a=A[e+17380>>2],A[i+32>>2]=A[e+17376>>
2],A[i+36>>2]=a,a=A[e+17388>>2],A[i+40>>2]=A[e+17384>>2],A[i+44>>2]=a,a=A[k+4>>2],A[i+48>>2]=A[k>>2],A[i+52>>2]=a,a=A[k+12>>2],A[i+56>>2]=A[k+8>>2],A[i+60>>2]=a,
k=A[f+12>>2],A[i+72>>2]=A[f+8>>2],A[i+76>>2]=k,k=A[f+4>>2],A[i+64>>2]=A[f>>2],A[i+68>>2]=k,k=A[r+12>>2],A[i+88>>2]=A[r+8>>2],A[i+92>>2]=k,k=A[r+4>>2],A[i+80>>2]=
A[r>>2],A[i+84>>2]=k,g0(e+11648|0,i,6),t=i+96|0}function W0(e,k,f,r,i){var a=0,b=0,n=0,c=0,w=0,u=0;a=t-32|0,t=a,c=A[e+17400>>2],b=c>>>2|0;A:{i:{e:{if(c>>>0<68){
c=(Z(i>>>0>b>>>0,5696)+e|0)+256|0,A[c+4>>2]=f,w=e+11648|0;a:{if((f|0)!=1){for(f=0;;){if(n=A[k+12>>2],A[a+8>>2]=A[k+8>>2],A[a+12>>2]=n,n=A[k+4>>2],A[a>>2]=A[k>>2],
A[a+4>>2]=n,A[a+16>>2]=f,A[a+20>>2]=f,A[a+24>>2]=f,A[a+28>>2]=f,p(w,a,2),X(w,e,b),f){if(n=Z(f-1|0,b),n>>>0>i>>>0)break i;if(u=i-n|0,u>>>0<b>>>0)break A;h0(e,b,(n<<
4)+r|0,b)}if(p(c,e,b),f=f+1|0,!(Z(b,f)>>>0<=i>>>0))break}break a}if(k=A[k>>2],A[a>>2]=k,A[a+4>>2]=k,A[a+8>>2]=k,A[a+12>>2]=k,f=0,k=A[1241],A[a+16>>2]=A[1240],A[a+
20>>2]=k,k=A[1243],A[a+24>>2]=A[1242],A[a+28>>2]=k,p(w,a,2),X(w,e,b),p(c,e,b),!i)break a;for(i=(i<<4)+r|0;;){if(!b)break e;if(w=A[r+12>>2],n=A[r+8>>2],u=A[r+4>>
2],k=(f>>>0)/(b>>>0)|0,k=A[((f-Z(k,b)<<4)+e|0)+((k+1&3)<<2)>>2],A[a>>2]=k^A[r>>2],A[a+4>>2]=k^u,A[a+8>>2]=k^n,A[a+12>>2]=k^w,p(c,a,1),f=f+1|0,r=r+16|0,(i|0)==(r|
0))break}}return t=a+32|0,c}t=t-16|0,b>>>0>16&&o(),o()}o()}t=t-16|0;i:{if(e=i>>>0>=n>>>0,e){if(e)break i;o()}o()}o()}t=t-16|0,b>>>0>u>>>0&&o(),o()}function U2(e,k,f,r,i,a){
e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,s=0,G=0,y=0,Y=0,E=0,M=0,F=0,I=0,m=0,U=0,D=0;b=t-864|0,t=b;A:{i:{e:{a:{r:{k:{B:{if(l=
A[e+17424>>2],l>>>0>=2)for(w=A[e+17416>>2],h=w>>>1|0,s=w>>>2|0,G=w<<1,F=b+800|0,I=r-w|0,y=b+784|4,m=w>>>0<66;;){if(W(b,0,512),W(b+512|0,0,256),!m)break B;for(g=
l>>>1|0,u=0;;){for(n=(u^-1)+g|0,Y=n>>>0>=3?3:n,E=Y+1|0,v=u+1|0,U=u+2|0,D=u+3|0,n=0;;){if(c=Z(n+u|0,w)<<1,c>>>0>r>>>0)break A;if(M=r-c|0,M>>>0<G>>>0)break e;if(r0(
b,h,n,f+c|0,G),c=(n|0)!=(Y|0),n=n+1|0,!c)break}for(n=0,A[b+776>>2]=0,A[b+768>>2]=0,A[b+772>>2]=0,A[b+784>>2]=0,A[y>>2]=0,A[y+4>>2]=0,A[y+8>>2]=0,A[b+800>>2]=u,A[b+
804>>2]=v,A[b+808>>2]=U,A[b+812>>2]=D,A[b+824>>2]=E,A[b+816>>2]=b,A[b+820>>2]=h,c=b+512|0,A[b+828>>2]=c,A[b+832>>2]=s,A[b+848>>2]=B,A[b+852>>2]=B,A[b+856>>2]=B,
A[b+860>>2]=B,N0(e,6432,k,b+848|0),X(W0(e,F,E,b,h),c,s);;){if(c=Z(n+u|0,w),c>>>0>r>>>0)break A;if(v=r-c|0,v>>>0<w>>>0)break i;if(e0(b+512|0,s,n,f+c|0,w),c=(n|0)!=
(Y|0),n=n+1|0,!c)break}if(u=u+E|0,!(g>>>0>u>>>0))break}c=l&1;h:{if(!c)break h;if(n=Z(w,l),n>>>0>r>>>0)break k;if(u=Z(l-1|0,w),u>>>0>n>>>0)break r;if(n=Z(w,g),n>>>
0>I>>>0)break a;if(!w)break h;z(f+n|0,f+u|0,w)}if(B=B+1|0,l=c+g|0,!(l>>>0>1))break}r0(i,a,0,f,r),t=b+864|0;return}t=t-16|0,h>>>0>32&&o(),o()}t=t-16|0,r>>>0<n>>>
0&&o(),o()}t=t-16|0;r:{k:{if(r>>>0>=u>>>0){if(r>>>0<n>>>0)break k;if(n>>>0>=u>>>0)break r;o()}o()}o()}o()}o()}t=t-16|0,G>>>0>M>>>0&&o(),o()}t=t-16|0,w>>>0>v>>>0&&
o(),o()}t=t-16|0;A:{if(e=r>>>0>=c>>>0,e){if(e)break A;o()}o()}o()}function D2(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0,n=0;b=t-16|0,t=b,n=A[k+16>>
2]-1|0,A[b>>2]=n,A[b+4>>2]=n,A[b+8>>2]=n,A[b+12>>2]=n,N0(e,6448,2464,b),X(W0(e,k,A[k+20>>2],f,r),i,a),t=b+16|0}function L2(e,k){e=e|0,k=k|0;var f=0;A[e+8>>2]=A[k+
11704>>2],f=A[k+11700>>2],A[e>>2]=A[k+11696>>2],A[e+4>>2]=f}function N2(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,
v=0;b=t-1088|0,t=b;A:{i:{e:{a:{r:{if(Q[e+11736|0]!=2){D0(A[e+11700>>2],A[e+11704>>2],f,r,a),k=1;break r}if(l=A[e+11696>>2],h=A[e+11700>>2],u=A[e+11704>>2],W(b+832|
0,0,256),w=r>>>2|0,w)for(v=w>>>0>=16?16:w;B=(b+832|0)+(n<<4)|0,c=(n<<2)+f|0,c=Q[c|0]|Q[c+1|0]<<8|(Q[c+2|0]<<16|Q[c+3|0]<<24),g=c&16711935,c=g<<24|g>>>8|(c<<8|c>>>
24)&16711935,A[B>>2]=c,A[B+4>>2]=c,A[B+8>>2]=c,A[B+12>>2]=c,n=n+1|0,(v|0)!=(n|0););if(C[b+48|0]=7,A[b>>2]=k,A[b+4>>2]=k,A[b+8>>2]=k,A[b+12>>2]=k,A[b+16>>2]=0,A[b+
20>>2]=0,A[b+24>>2]=0,A[b+28>>2]=0,A[b+32>>2]=0,A[b+36>>2]=0,A[b+40>>2]=0,A[b+44>>2]=0,r>>>0>=68)break a;if(Q[e+11738|0]==1&&(f=b+320|0,W(f,0,512),s0(e,(r&124)>>>
0>l>>>0,1,b,f,w),h0(b+832|0,w,f,32)),n=b+832|0,z(b,n,256),f=b+256|0,W(f,0,64),r=b+320|0,W(r,0,256),C[b+880|0]=7,A[b+832>>2]=k,A[b+836>>2]=k,A[b+840>>2]=k,A[b+844>>
2]=k,A[b+848>>2]=i,A[b+852>>2]=i,A[b+856>>2]=i,A[b+860>>2]=i,A[b+864>>2]=0,A[b+868>>2]=0,A[b+872>>2]=0,A[b+876>>2]=0,k=l>>>2|0,l>>>0>=68)break e;if(Z0(e,1,n,b,k,
r,k),e0(r,16,0,f,64),u>>>0>=273)break i;if(h?k=31-F0(h-1^h)|0:k=32,m0(f,64,k,1,a,u),!i){k=0;break r}for(r=A[e+11696>>2],f=A[e+11728>>2],n=0;;){if((n|0)!=(l|0)){
if((n|0)==64)break A;if(i=(b+256|0)+n|0,w=n^-1,k=0,n=n+1|0,c=Q[i|0],i=f-(r+w<<3)|0,i=f>>>0>=i>>>0?i:0,!(c<<(i>>>0>=8?8:i)&65280))continue;break r}break}if(k=0,u)
for(n=0;k=A[(n<<2)+a>>2]+k|0,n=n+1|0,(u|0)!=(n|0););k=A[e+11732>>2]==(k|0)}return t=b+1088|0,k|0}t=t-16|0,w>>>0>16&&o(),o()}t=t-16|0,k>>>0>16&&o(),o()}t=t-16|0,
u>>>0>272&&o(),o()}t=t-16|0,o()}function W2(e,k,f,r,i){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0;var a=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,s=0,G=0,y=0,Y=0,E=0;a=t-576|
0,t=a;A:{i:{if(Q[e+11738|0]==1){if(!f)break i;for(h=A[k+32>>2],g=A[k+36>>2],v=A[k+40>>2],s=A[k+44>>2],G=i<<2,b=e+256|0,y=e+11648|0,Y=i>>>0<33;;){if(n=A[k+8>>2],
u=A[k+12>>2],l=A[k>>2],B=A[k+4>>2],w=A[k+20>>2],A[a+80>>2]=A[k+16>>2],A[a+84>>2]=w,w=A[k+28>>2],A[a+88>>2]=A[k+24>>2],A[a+92>>2]=w,C[a+48|0]=0,A[a>>2]=l,A[a+4>>
2]=B,A[a+8>>2]=n,A[a+12>>2]=u,n=A[a+84>>2],A[a+16>>2]=A[a+80>>2],A[a+20>>2]=n,n=A[a+92>>2],A[a+24>>2]=A[a+88>>2],A[a+28>>2]=n,u=c+h|0,A[a+32>>2]=u,l=c+g|0,A[a+36>>
2]=l,B=c+v|0,A[a+40>>2]=B,w=c+s|0,A[a+44>>2]=w,Q[e+11738|0]==1){if(n=a- -64|0,W(n,0,512),!Y)break A;s0(e,T[e+11696>>2]<G>>>0,4,a,n,i),h0(r,i,n,32)}if(A[e+260>>2]=
4,E=Q[e+11737|0],n=a- -64|0,z(n,y,48),y0(!E,n,b,a),A[a+64>>2]=u,A[a+68>>2]=l,A[a+72>>2]=B,A[a+76>>2]=w,$(b,n,2),p(b,r,i),X(b,r,i),c=c+1|0,(c|0)==(f|0))break}break i}
if(b=A[k+12>>2],A[a+8>>2]=A[k+8>>2],A[a+12>>2]=b,b=A[k+4>>2],A[a>>2]=A[k>>2],A[a+4>>2]=b,b=A[k+20>>2],A[a+16>>2]=A[k+16>>2],A[a+20>>2]=b,b=A[k+28>>2],A[a+24>>2]=
A[k+24>>2],A[a+28>>2]=b,A[a+32>>2]=0,A[a+36>>2]=0,A[a+40>>2]=0,A[a+44>>2]=0,C[a+112|0]=0,b=a- -64|0,z(b,a,48),A[e+260>>2]=4,n=Q[e+11737|0],z(a,e+11648|0,48),e=e+
256|0,y0(!n,a,e,b),!f)break i;for(b=A[k+32>>2],n=A[k+36>>2],h=A[k+40>>2],k=A[k+44>>2];A[a>>2]=b+c,A[a+4>>2]=n+c,A[a+8>>2]=c+h,A[a+12>>2]=k+c,$(e,a,2),p(e,r,i),X(
e,r,i),c=c+1|0,(c|0)!=(f|0););}t=a+576|0;return}t=t-16|0,i>>>0>32&&o(),o()}function y0(e,k,f,r){var i=0,a=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,s=0,G=0,y=0,
Y=0,E=0,M=0,F=0,I=0,m=0,U=0,D=0,L=0;i=t-112|0,t=i,M=A[k>>2],F=A[k+4>>2],I=A[k+8>>2],m=A[k+12>>2],a=A[k+16>>2],b=A[k+20>>2],n=A[k+24>>2],c=A[k+28>>2],w=A[k+32>>2],
u=A[k+36>>2],l=A[k+40>>2],B=A[k+44>>2],k=Q[r+48|0],h=A[r>>2],g=A[r+4>>2],v=A[r+8>>2],s=A[r+12>>2],G=A[r+16>>2],y=A[r+20>>2],Y=A[r+24>>2],E=A[r+28>>2],U=A[r+32>>
2],D=A[r+36>>2],L=A[r+40>>2],r=A[r+44>>2];A:{if(!e){A[i>>2]=M,A[i+4>>2]=F,A[i+8>>2]=I,A[i+12>>2]=m,A[i+16>>2]=0,A[i+20>>2]=0,A[i+24>>2]=0,A[i+28>>2]=0,A[i+32>>2]=
a,A[i+36>>2]=b,A[i+40>>2]=n,A[i+44>>2]=c,A[i+48>>2]=w,A[i+52>>2]=u,A[i+56>>2]=l,A[i+60>>2]=B,A[i+64>>2]=k,A[i+68>>2]=k,A[i+72>>2]=k,A[i+76>>2]=k,A[i+80>>2]=h,A[i+
84>>2]=g,A[i+88>>2]=v,A[i+92>>2]=s,A[i+96>>2]=G,A[i+100>>2]=y,A[i+104>>2]=Y,A[i+108>>2]=E,g0(f,i,7),A[i>>2]=U>>>16,A[i+4>>2]=D>>>16,A[i+8>>2]=L>>>16,A[i+12>>2]=
r>>>16,$(f,i,2),A[f+12>>2]=A[f+16>>2];break A}A[i>>2]=M<<24|a>>>8,A[i+4>>2]=F<<24|b>>>8,A[i+8>>2]=I<<24|n>>>8,A[i+12>>2]=m<<24|c>>>8,A[i+16>>2]=a<<24|w>>>8,A[i+
20>>2]=b<<24|u>>>8,A[i+24>>2]=n<<24|l>>>8,A[i+28>>2]=c<<24|B>>>8,e=k<<16,A[i+32>>2]=e|(w<<24|h>>>16),A[i+36>>2]=e|(u<<24|g>>>16),A[i+40>>2]=e|(l<<24|v>>>16),A[i+
44>>2]=e|(B<<24|s>>>16),A[i+48>>2]=h<<16|G>>>16,A[i+52>>2]=g<<16|y>>>16,A[i+56>>2]=v<<16|Y>>>16,A[i+60>>2]=s<<16|E>>>16,A[i+64>>2]=G<<16|U>>>16,A[i+68>>2]=y<<16|
D>>>16,A[i+72>>2]=Y<<16|L>>>16,A[i+76>>2]=E<<16|r>>>16,g0(f,i,5)}t=i+112|0}function z2(e,k,f,r,i,a){e=e|0,k=k|0,f=f|0,r=r|0,i=i|0,a=a|0;var b=0,n=0,c=0;b=t-112|
0,t=b,c=A[k+20>>2],n=A[k+12>>2],A[b+72>>2]=A[k+8>>2],A[b+76>>2]=n,n=A[k+4>>2],A[b+64>>2]=A[k>>2],A[b+68>>2]=n,A[b+80>>2]=0,A[b+84>>2]=0,A[b+88>>2]=0,A[b+92>>2]=
0,A[b+96>>2]=0,A[b+100>>2]=0,A[b+104>>2]=0,A[b+108>>2]=0,C[b+48|0]=1,z(b,b- -64|0,48),V0(e,c,b,f,r,i,a),t=b+112|0}t0=Q,o2(O);var b0=[null,B2,s2,G2,y2,Y2,E2,M2,F2,
I2,m2,Z2,U2,D2,L2,p0,N2,W2,z2];function V2(){return K.byteLength>>16}return{memory:Object.create(Object.prototype,{grow:{},buffer:{get:function(){return K}}}),check:l2,
finish:h2,plan:g2,start:v2,update:C2,window:Q2}}return u2({})}
